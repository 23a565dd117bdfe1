import { type Choice, candidates, entryChoices } from '../crawl/choose.ts';
import { MOST_FOES } from '../crawl/encounter/muster.ts';
import { maker } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { fallIn, LARGEST_PARTY } from '../crawl/roster.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { CharacterClass } from '../rules/catalogue/character-class.ts';
import type { MonsterTemplate } from '../rules/catalogue/monster.ts';
import { buildNpc } from '../rules/characters/npc.ts';
import { nextId } from '../rules/ids.ts';
import { sum } from '../rules/sum.ts';

const MOST_LISTED = 12;

export interface Adventurers {
  count: number;
  characterClass: CharacterClass;
  level: number;
}

export interface Monsters {
  count: number;
  template: MonsterTemplate;
}

/** Each part of a list such as `6 goblins, troll`, with the count taken off its front. */
function partsOf(text: string, side: string, most: number): { count: number; rest: string }[] {
  const written = text.split(',').flatMap((part) => part.trim() || []);
  const parts = written.map((part) => {
    const [, count = '1', rest = part] = /^(-?\d+)\s+(.+)$/s.exec(part) ?? [];
    if (Number(count) < 1) throw new InputError(`The count in “${part}” must be at least 1.`);
    return { count: Number(count), rest };
  });
  const total = sum(parts, ({ count }) => count);
  if (total === 0 || total > most) throw new InputError(`A fight takes from 1 to ${most} ${side}, not ${total}.`);
  return parts;
}

function lookUp<Found>(what: string, typed: string, choices: Choice<Found>[], advice: string): Found {
  const found = candidates(typed, choices);
  if (!found[0]) throw new InputError(`There is no ${what} called “${typed}”. ${advice}`);
  if (found.length === 1) return found[0].value;
  const labels = found.slice(0, MOST_LISTED).map(({ label }) => label);
  const more = found.length > MOST_LISTED ? ` and ${found.length - MOST_LISTED} more` : '';
  throw new InputError(`“${typed}” could be any of: ${labels.join('; ')}${more}.`);
}

/** Reads `2 fighters 4, cleric 3, thief`: a count, a class and a level, of which only the class is needed. */
export function readParty({ classes }: Catalogue, text: string): Adventurers[] {
  const choices = entryChoices(classes.all.map((entry) => ({ ...entry, plural: `${entry.name}s` })));
  const advice = `Choose from: ${classes.all.map(({ id }) => id).join(', ')}.`;
  return partsOf(text, 'characters', LARGEST_PARTY).map(({ count, rest }) => {
    const [, name = rest, written = '1'] = /^(.+)\s(-?\d+)$/s.exec(rest) ?? [];
    const characterClass = classes.get(lookUp('class', name.replace(/(el|dwar)ves$/i, '$1f'), choices, advice).id);
    const [level, highest] = [Number(written), characterClass.levels.length];
    if (level < 1 || level > highest)
      throw new InputError(`${characterClass.name} levels run from 1 to ${highest}, so there is no level ${written}.`);
    return { count, characterClass, level };
  });
}

/** Reads `6 goblins, troll`. */
export function readMonsters({ monsters }: Catalogue, text: string): Monsters[] {
  const choices = entryChoices(monsters.all);
  return partsOf(text, 'monsters', MOST_FOES).map(({ count, rest }) => ({
    count,
    template: lookUp('monster', rest, choices, '`delvepost codex monsters` lists them all.'),
  }));
}

/** Rolls each character as the game rolls rival adventurers, and puts the better armoured in front. */
export function recruit(play: Play, party: readonly Adventurers[]): void {
  for (const { count, characterClass, level } of party) {
    for (let made = 0; made < count; made++) {
      const id = nextId(play.game.ids, 'character');
      fallIn(play, buildNpc(maker(play, 'creation'), { id, name: id, classId: characterClass.id, level }));
    }
  }
}
