import type { EncounterView } from '../../crawl/views/encounter-view.ts';
import { defences } from '../../crawl/vocabulary/core/defences.ts';
import type { MonsterTemplate } from '../../rules/catalogue/monster.ts';
import { roll } from '../../rules/dice/roll.ts';
import { sum } from '../../rules/sum.ts';
import type { Sight } from './sight.ts';

const WEAPON_DAMAGE = 4;
/** What is assumed of rival adventurers, who cannot be looked up. */
const STRANGER: Fighter = { hp: 8, ac: 4, thac0: 19, damage: WEAPON_DAMAGE };

export interface Outlook extends Sight {
  /** How many times the usual risk the party will bear. */
  nerve: number;
}

interface Fighter {
  hp: number;
  ac: number;
  thac0: number;
  /** In a round when every blow lands. */
  damage: number;
}

/** The kind of each foe, by name. */
export function kindsIn({ groups }: EncounterView): string[] {
  return groups.flatMap(({ name, members }) => members.map(() => name));
}

function average(dice: string): number {
  return roll(dice, { die: (sides) => (sides + 1) / 2 });
}

/** Each asterisk stands for a special ability, and is reckoned to be as bad as its blows over again. */
function fighterOf({ hitDice, attacks, ac, thac0 }: MonsterTemplate): Fighter {
  const { count, die, modifier, fixedHp, asterisks } = hitDice;
  const blows = sum(attacks[0] ?? [], (one) => average(one.count) * (one.damage ? average(one.damage) : WEAPON_DAMAGE));
  const hp = fixedHp ?? Math.max(1, (count * (die + 1)) / 2 + modifier);
  return { hp, ac: ac ?? 9, thac0, damage: blows * (1 + asterisks) };
}

/** How long a side lasts, times how hard it hits. */
function might(side: readonly Fighter[], against: readonly Fighter[]): number {
  const armour = sum(against, ({ ac }) => ac) / against.length;
  const hitChance = (thac0: number): number => Math.min(19, Math.max(1, 21 - thac0 + armour)) / 20;
  return sum(side, ({ hp }) => hp) * sum(side, ({ thac0, damage }) => hitChance(thac0) * damage);
}

/** What it takes to hurt any of them that ordinary weapons cannot, such as `fire` or `silver`. */
export function banesOf({ lookUp }: Sight, kinds: readonly string[]): string[] {
  return kinds.flatMap((kind) => {
    const template = lookUp(kind);
    return (template && defences.of(template)?.harmedOnlyBy) ?? [];
  });
}

/** The foes' might over the party's as it stands, from what anyone can look up. An even fight is 1. */
function danger(sight: Outlook, kinds: readonly string[]): number {
  if (kinds.length === 0) return 0;
  const foes = kinds.map(sight.lookUp).map((template) => (template ? fighterOf(template) : STRANGER));
  const party = sight.band.map(({ hp, ac, thac0 }) => ({ hp, ac, thac0, damage: WEAPON_DAMAGE }));
  return might(foes, party) / might(party, foes);
}

const PICKS_FIGHTS_UP_TO = 0.3;
const STANDS_UP_TO = 0.8;

/** Whether a fight that they start is better run from. */
export function isOutmatched(sight: Outlook, kinds: readonly string[]): boolean {
  return danger(sight, kinds) > STANDS_UP_TO * sight.nerve;
}

/** Whether they are best given a wide berth. */
export function isForbidding(sight: Outlook, kinds: readonly string[]): boolean {
  const banes = banesOf(sight, kinds);
  const worthBurning = banes.includes('fire') && sight.nerve > 1;
  return isOutmatched(sight, kinds) || (banes.length > 0 && !worthBurning);
}

/** Whether their treasure is worth starting a fight for. */
export function isEasyPrey(sight: Outlook, kinds: readonly string[]): boolean {
  return danger(sight, kinds) <= PICKS_FIGHTS_UP_TO && !isForbidding(sight, kinds);
}
