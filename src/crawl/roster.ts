import type { Alignment, Scores } from '../rules/catalogue/entry.ts';
import { createCharacter, rollName } from '../rules/characters/create.ts';
import { bestTrade, isLegalTrade } from '../rules/characters/scores.ts';
import type { Character, Creature } from '../rules/creature.ts';
import { nextId } from '../rules/ids.ts';
import { fold } from '../rules/names.ts';
import { type Choice, choose } from './choose.ts';
import { named } from './named.ts';
import { creatureChoices, maker } from './party.ts';
import type { Play } from './play.ts';
import { Refusal } from './refusal.ts';
import type { Habits } from './state/game.ts';
import { acOf, characterAc } from './stats.ts';
import { thingOf } from './things/thing.ts';

export const LARGEST_PARTY = 24;

export function classChoices(play: Pick<Play, 'catalogue'>): Choice<string>[] {
  return play.catalogue.classes.all.map(({ id, name, aliases }) => ({
    label: name,
    aliases: [id, name.replace(/f$/, 've').concat('s'), ...aliases],
    value: id,
  }));
}

export function requireFreeName(play: Play, name: string): void {
  const taken = play.game.party.some(
    (member) => member.name === name || (fold(name) !== '' && fold(member.name) === fold(name)),
  );
  if (taken) throw new Refusal({ code: 'name-taken', name });
}

export function unusedName(play: Play): string {
  return rollName(
    play.catalogue,
    play.dice.stream('creation'),
    play.game.party.map(({ name }) => name),
  );
}

export function requireRoom({ game }: Play): void {
  if (game.party.length >= LARGEST_PARTY) throw new Refusal({ code: 'limit', of: 'party', most: LARGEST_PARTY });
}

export function fallIn(play: Play, newcomer: Creature): void {
  requireRoom(play);
  takePlace(play, newcomer);
}

/** The better armoured walk in front, until the party says otherwise, and the absent last of all. */
export function takePlace(play: Play, newcomer: Creature): void {
  const { party } = play.game;
  if (party.includes(newcomer)) party.splice(party.indexOf(newcomer), 1);
  const armour = (member: Creature): number => acOf(play, member) ?? Number.POSITIVE_INFINITY;
  const own = armour(newcomer);
  const softer = party.findIndex((member) => ('away' in member && member.away) || armour(member) > own);
  party.splice(softer < 0 ? party.length : softer, 0, newcomer);
}

export interface Recruit {
  name?: string;
  classId: string;
  scores: Scores;
  /** Whether to trade points into the prime requisites as most players would, or the scores to trade for. */
  trade?: boolean | Scores;
  alignment?: Alignment;
  spell?: string;
}

export function enlist(play: Play, { name = unusedName(play), trade = true, ...recruit }: Recruit): Character {
  requireFreeName(play, name);
  const { catalogue } = play;
  const characterClass = catalogue.classes.get(recruit.classId);
  const scores = trade === true ? bestTrade(characterClass, recruit.scores) : trade || recruit.scores;
  if (typeof trade === 'object' && !isLegalTrade(characterClass, recruit.scores, trade))
    throw new Refusal({ code: 'unqualified', className: characterClass.name });
  const character = createCharacter(maker(play, 'creation'), {
    ...recruit,
    id: nextId(play.game.ids, 'character'),
    name,
    scores,
  });
  fallIn(play, character);
  play.tell({
    type: 'joined',
    who: named(character),
    className: characterClass.name,
    hp: character.hp,
    ac: characterAc(play, character),
    gear: character.items.filter(({ equipped }) => equipped).map((stack) => thingOf(catalogue, stack)),
  });
  return character;
}

/** Those named go to the front in that order, and the rest keep theirs. */
export function setMarchingOrder(play: Play, _actor: Character, { order }: { order?: string }): void {
  const { game } = play;
  const choices = creatureChoices(game.party);
  const separator =
    /[,;>]/.test(order ?? '') || choices.some(({ label }) => fold(label) === fold(order ?? '')) ? /[,;>]/ : /\s+/;
  const names = (order ?? '').split(separator).filter((name) => name.trim());
  const leaders = names.map((name) => choose({ what: 'party member', option: 'order' }, name.trim(), choices));
  game.party = [...new Set([...leaders, ...game.party])];
  play.tell({ type: 'marching-order', names: game.party.map(({ name }) => name) });
}

export function setHabits(play: Play, _actor: Character, changes: Partial<Habits>): void {
  const { habits } = play.game;
  for (const habit of ['listen', 'checkForTraps', 'force', 'rest'] as const)
    habits[habit] = changes[habit] ?? habits[habit];
  play.tell({ type: 'habits', habits: { ...habits } });
}
