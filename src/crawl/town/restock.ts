import { addStack, type Stack } from '../../rules/belongings.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { baseOf } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { sum } from '../../rules/sum.ts';
import { characters, firstHolding, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { payGold } from '../things/money.ts';
import { thingOf } from '../things/thing.ts';
import { food, lightSource, tool, water } from '../vocabulary/core/equipment.ts';
import { requireTown } from './dealings.ts';
import { priceOf, type Ware, wares } from './shop.ts';

const TURNS_OF_LIGHT = 36;
const DAYS_OF_FOOD = 3;
const DAYS_OF_WATER = 2;

/** One bundle that the party is short of. */
export interface Want {
  ware: Ware;
  /** Who needs it, when that is one of them in particular. */
  archer?: Character;
  /** The party has none at all. */
  dire?: boolean;
}

/** How much of some need one of an item meets. */
type Measure = (item: Item) => number | undefined;

function stock(play: Play, packs: readonly Character[], measure: Measure): number {
  const stacks = packs.flatMap(({ items }) => items);
  return sum(stacks, (stack) => (measure(baseOf(play.catalogue, stack)) ?? 0) * stack.count);
}

/** Enough bundles of whatever meets a need most cheaply. */
function toMeet(play: Play, needed: number, measure: Measure, have = stock(play, characters(play), measure)): Want[] {
  if (have >= needed) return [];
  const perBundle = (ware: Ware): number => (measure(ware) ?? 0) * ware.bundle;
  const [ware] = wares(play)
    .filter(perBundle)
    .sort((a, b) => a.cost / perBundle(a) - b.cost / perBundle(b));
  if (!ware) return [];
  const length = Math.ceil((needed - have) / perBundle(ware));
  return Array.from({ length }, (_, index) => ({ ware, dire: have === 0 && index === 0 }));
}

function lightWanted(play: Play): Want[] {
  const burnsItself: Measure = (item) => (lightSource.of(item)?.fuel ? 0 : lightSource.of(item)?.turns);
  const lamp = firstHolding(play, (item) => !!lightSource.of(item)?.fuel);
  const burns = lamp && lightSource.of(play.catalogue.items.get(lamp.stack.item));
  const have = stock(play, characters(play), (item) => (item.id === burns?.fuel ? burns.turns : burnsItself(item)));
  return toMeet(play, TURNS_OF_LIGHT, burnsItself, have);
}

/** A fresh bundle for each weapon that is down to less than half of one. */
function ammunitionWanted(play: Play, archer: Character): Want[] {
  const weapons = archer.items.map((stack) => baseOf(play.catalogue, stack).ammunition).filter(({ length }) => length);
  return [...new Map(weapons.map((shoots) => [shoots[0], shoots]))].flatMap(([usual, shoots]) => {
    const ware = wares(play).find(({ id }) => id === usual);
    const have = stock(play, [archer], ({ id }) => Number(shoots.includes(id)));
    return ware && have < ware.bundle / 2 ? { ware, archer } : [];
  });
}

/** What a restock would buy, the most pressing first. */
export function wants(play: Play): Want[] {
  const living = livingCharacters(play);
  if (living.length === 0) return [];
  return [
    ...lightWanted(play),
    ...toMeet(play, living.length * DAYS_OF_FOOD, (item) => Number(!!food.of(item))),
    ...toMeet(play, living.length * DAYS_OF_WATER, (item) => water.of(item)?.days),
    ...toMeet(play, 1, (item) => Number(tool.of(item) === 'tinder')),
    ...living.flatMap((archer) => ammunitionWanted(play, archer)),
  ].sort((a, b) => Number(!!b.dire) - Number(!!a.dire));
}

/** Buys out of party funds. What the party has none of and cannot afford, it is given. */
export function restock(play: Play, buyer: Character, _options: object): void {
  requireTown(play);
  const wanted = wants(play);
  if (wanted.length === 0) throw new Refusal({ code: 'well-stocked' });
  const outcomes: Record<'bought' | 'alms' | 'short', Stack[]> = { bought: [], alms: [], short: [] };
  let gold = 0;
  for (const { ware, archer, dire } of wanted) {
    const stack = { item: ware.id, count: ware.bundle };
    const paid = payGold(play, archer ?? buyer, priceOf(ware, 1));
    if (paid) gold += priceOf(ware, 1);
    addStack(outcomes[paid ? 'bought' : dire ? 'alms' : 'short'], { ...stack });
    if (!paid && !dire) continue;
    const carried = (one: Character): number => stock(play, [one], ({ id }) => Number(id === ware.id));
    const bearer = archer ?? livingCharacters(play).reduce((a, b) => (carried(b) < carried(a) ? b : a), buyer);
    addStack(bearer.items, stack);
  }
  const told = (stacks: Stack[]) => stacks.map((stack) => thingOf(play.catalogue, stack));
  const { bought, alms, short } = outcomes;
  play.tell({ type: 'restocked', bought: told(bought), gold, alms: told(alms), short: told(short) });
}
