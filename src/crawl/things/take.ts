import {
  addCoins,
  addStack,
  COINS,
  type Coin,
  coinCount,
  emptyHoard,
  type Hoard,
  isEmpty,
  removeStack,
  type Stack,
} from '../../rules/belongings.ts';
import { mayUse } from '../../rules/characters/gear.ts';
import { roomFor } from '../../rules/characters/load.ts';
import type { Character } from '../../rules/creature.ts';
import { findEffect } from '../../rules/effects.ts';
import { sum } from '../../rules/sum.ts';
import { type Choice, choose } from '../choose.ts';
import { requireUnguarded } from '../encounter/stance.ts';
import { floorHere, placeState } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { canSee } from '../time/light.ts';
import { spendTurn } from '../time/turns.ts';
import { hoardChoices, type Selection } from './labels.ts';
import { isMystery, thingsOf } from './thing.ts';

/** One character's part of what is being packed. */
interface Share {
  bearer: Character;
  taken: Hoard;
}

/** The kind of effect whose count is so many coins more that its bearer can take along. */
const UNBURDENED = 'unburdened';

export function roomLeft(play: Play, bearer: Character): number {
  const { ruleset, effects } = play.game;
  const extra = findEffect(effects, bearer.id, UNBURDENED)?.count ?? 0;
  return ruleset.encumbrance === 'none' ? Number.POSITIVE_INFINITY : roomFor(play.catalogue, ruleset, bearer) + extra;
}

export function canCarry(play: Play, bearer: Character, stack: Stack): boolean {
  // Only coins can be put on whatever unburdens a bearer.
  return roomFor(play.catalogue, play.game.ruleset, { items: [...bearer.items, stack], loot: bearer.loot }) >= 0;
}

/** Whether anyone has room for any of it. */
export function canTakeFrom(play: Play, { coins, items }: Hoard): boolean {
  return ableCharacters(play).some(
    (bearer) =>
      (coinCount(coins) > 0 && roomLeft(play, bearer) >= 1) ||
      items.some((stack) => canCarry(play, bearer, { ...stack, count: 1 })),
  );
}

function gemValue({ taken }: Share): number {
  return sum(taken.items, ({ value = 0, count }) => value * count);
}

/** Gems go to whoever has least so far. Anything else goes to someone who can use it, as far as its looks tell. */
function bestBearer(play: Play, shares: Share[], stack: Stack): Share | undefined {
  const hasRoom = ({ bearer }: Share): boolean => canCarry(play, bearer, stack);
  if (stack.value !== undefined) return shares.toSorted((a, b) => gemValue(a) - gemValue(b)).find(hasRoom);
  const looks = stack.unidentified ? stack.base && { item: stack.base, count: 1 } : stack;
  const canUse = ({ bearer }: Share): boolean => !looks || mayUse(play.catalogue, bearer, looks);
  return shares.find((share) => canUse(share) && hasRoom(share)) ?? shares.find(hasRoom);
}

function shareStack(play: Play, floor: Hoard, shares: Share[], stack: Stack): void {
  while (stack.count > 0) {
    const whole = stack.value === undefined && bestBearer(play, shares, stack);
    const share = whole || bestBearer(play, shares, { ...stack, count: 1 });
    if (!share) return;
    const taken = removeStack(floor.items, stack, whole ? stack.count : 1);
    addStack(share.bearer.items, { ...taken });
    addStack(share.taken.items, taken);
  }
}

/** Equal shares, with those who still have room making up for those who have none. */
function shareCoins(play: Play, floor: Hoard, shares: Share[], coin: Coin): void {
  if (!floor.coins[coin]) return;
  const byRoom = shares
    .map(({ bearer, taken }) => ({ bearer, taken, room: roomLeft(play, bearer) }))
    .sort((a, b) => a.room - b.room || 0);
  for (const [index, { bearer, taken, room }] of byRoom.entries()) {
    const count = Math.max(
      0,
      Math.min(Math.floor(room), Math.ceil((floor.coins[coin] ?? 0) / (byRoom.length - index))),
    );
    addCoins(floor.coins, coin, -count);
    addCoins(bearer.loot, coin, count);
    addCoins(taken.coins, coin, count);
  }
}

const EVERYTHING = 'everything';

export function floorChoices(play: Play): Choice<Selection>[] {
  const { floor } = placeState(play);
  if (!floor || isEmpty(floor) || !canSee(play)) return [];
  const everything = {
    label: EVERYTHING,
    aliases: ['all', 'treasure', 'loot'],
    value: { stacks: [...floor.items], coins: COINS },
  };
  return [everything, ...hoardChoices(play.catalogue, floor)];
}

/** Packs one thing or everything, the most precious first, so that it is the copper that gets left. */
export function take(play: Play, actor: Character, { item }: { item?: string }): void {
  const floor = floorHere(play);
  if (!canSee(play)) throw new Refusal({ code: 'too-dark' });
  if (isEmpty(floor)) throw new Refusal({ code: 'nothing-to-take' });
  requireUnguarded(play);
  const { stacks, coins } = choose({ what: 'thing to take', option: 'item' }, item ?? EVERYTHING, floorChoices(play));

  // One named thing goes to whoever asked for it, if they have room.
  const [only] = item !== undefined && stacks.length === 1 && coins.length === 0 ? stacks : [];
  const bearers =
    only && canCarry(play, actor, only) ? [actor] : [actor, ...ableCharacters(play).filter((other) => other !== actor)];
  const shares = bearers.map((bearer) => ({ bearer, taken: emptyHoard() }));
  const precious = stacks.filter((stack) => stack.value !== undefined || isMystery(play.catalogue, stack));
  for (const stack of precious.sort((a, b) => (b.value ?? 0) - (a.value ?? 0))) shareStack(play, floor, shares, stack);
  for (const coin of coins) if (coin !== 'cp') shareCoins(play, floor, shares, coin);
  for (const stack of stacks) if (!precious.includes(stack)) shareStack(play, floor, shares, stack);
  if (coins.includes('cp')) shareCoins(play, floor, shares, 'cp');

  const packed = shares.filter(({ taken }) => !isEmpty(taken));
  if (packed.length === 0) throw new Refusal({ code: 'cannot-carry' });
  play.tell({
    type: 'took',
    shares: packed.map(({ bearer, taken }) => ({ who: named(bearer), things: thingsOf(play.catalogue, taken) })),
    left: thingsOf(play.catalogue, floor),
  });
  // Pocketing a key is no work, but packing loot takes a turn.
  if (stacks.length > 1 || packed.some(({ taken }) => coinCount(taken.coins) > 0)) spendTurn(play);
}
