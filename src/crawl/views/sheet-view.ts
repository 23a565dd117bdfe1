import type { Coins, Stack } from '../../rules/belongings.ts';
import type { Features } from '../../rules/catalogue/character-class.ts';
import type { Alignment, Saves, Scores } from '../../rules/catalogue/entry.ts';
import { classLevel } from '../../rules/characters/class-level.ts';
import { loadOf } from '../../rules/characters/load.ts';
import { type Modifiers, modifiers, xpBonusPercent } from '../../rules/characters/scores.ts';
import type { Character, Memorised } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { characterAc, savesOf, scoresOf, speedOf, thac0Of } from '../stats.ts';
import { type Thing, thingOf } from '../things/thing.ts';
import { conditionsOn } from './encounter-view.ts';

/** A character as the players know them. Built by allowlist: nothing gets in unless it is named here. */
export interface SheetView {
  name: string;
  classId: string;
  className: string;
  level: number;
  alignment: Alignment;
  employer?: string;
  hp: number;
  maxHp: number;
  ac: number;
  thac0: number;
  saves: Saves;
  scores: Scores;
  modifiers: Modifiers;
  features: Features;
  /** `next` is absent at the class's highest level. */
  xp: { total: number; next?: number; percent: number };
  languages: string[];
  conditions: string[];
  /** By name. `cast` are those prepared and gone until tomorrow. */
  spells: { slots: number[]; ready: string[]; cast: string[]; book: string[] };
  gear: (Thing & { spells?: string[] })[];
  purse: number;
  loot: Coins;
  /** In coins. Absent when the game does not count weight. */
  load?: number;
  speed: number;
}

/** An unidentified item counts as the ordinary thing it passes for, or for nothing. */
function passedFor(stack: Stack): Stack {
  if (!stack.unidentified) return stack;
  return stack.base ? { ...stack, item: stack.base } : { ...stack, equipped: undefined };
}

function asSeen(character: Character): Character {
  return { ...character, items: character.items.map(passedFor) };
}

/** A copy of the game without the party's own secrets, so that no sum gives away a curse or an enchantment. */
export function asKnown(play: Play): Play {
  const { game } = play;
  const party = game.party.map((member) => (member.kind === 'character' ? asSeen(member) : member));
  return { ...play, game: { ...game, party, effects: game.effects.filter(({ hidden }) => !hidden) } };
}

function spellsView({ catalogue }: Play, character: Character): SheetView['spells'] {
  const nameOf = ({ spell, reversed }: Memorised): string => {
    const entry = catalogue.spells.get(spell);
    return (reversed && entry.reversed?.name) || entry.name;
  };
  const unmatched = character.memorised.map(({ spell }) => spell);
  const cast = character.prepared.filter(({ spell }) => {
    const at = unmatched.indexOf(spell);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
  return {
    slots: classLevel(catalogue, character).spellSlots,
    ready: character.memorised.map(nameOf),
    cast: cast.map(nameOf),
    book: character.spellBook.map((spell) => nameOf({ spell })),
  };
}

export function characterSheet(play: Play, character: Character): SheetView {
  const { catalogue, game } = play;
  const { name, classId, level, alignment, hp, maxHp, languages, purse, loot } = character;
  const characterClass = catalogue.classes.get(classId);
  const known = asKnown(play);
  const seen = asSeen(character);
  const scores = scoresOf(known, seen);
  return {
    ...{ name, classId, level, alignment, hp, maxHp, scores, languages, purse, loot },
    className: characterClass.name,
    employer: game.party.find(({ id }) => id === character.retainer?.employer)?.name,
    ac: characterAc(known, seen),
    thac0: thac0Of(known, seen),
    saves: savesOf(known, seen),
    modifiers: modifiers(catalogue, scores),
    features: classLevel(catalogue, character).features,
    xp: { total: character.xp, next: characterClass.levels[level]?.xp, percent: xpBonusPercent(catalogue, character) },
    conditions: conditionsOn(play, character),
    spells: spellsView(play, character),
    gear: character.items.map((stack) => ({
      ...thingOf(catalogue, stack),
      spells: stack.unidentified
        ? undefined
        : (stack.spells?.map((id) => catalogue.spells.get(id).name) ??
          stack.powers?.map((id) => catalogue.items.get(id).name)),
    })),
    load: game.ruleset.encumbrance === 'none' ? undefined : loadOf(catalogue, game.ruleset, seen),
    speed: speedOf(known, seen),
  };
}
