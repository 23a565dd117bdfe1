import { removeStack } from '../../rules/belongings.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Creature } from '../../rules/creature.ts';
import { type Effect, findEffect, PARTY, removeEffects } from '../../rules/effects.ts';
import { TURN } from '../../rules/time.ts';
import type { Choice } from '../choose.ts';
import { placeState } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import { characters, countHeld, firstHolding, type Holding } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import { has } from '../powers/powers-of.ts';
import type { PlaceState } from '../state/explored.ts';
import { isA } from '../stats.ts';
import { findTool } from '../things/tools.ts';
import { lightSource } from '../vocabulary/core/equipment.ts';

/** The party's burning torch or lantern. */
export function flameOf(play: Play): Effect | undefined {
  return findEffect(play.game.effects, PARTY, 'flame');
}

export function burningItem(play: Play): Item | undefined {
  const source = flameOf(play)?.source;
  return source === undefined ? undefined : play.catalogue.items.get(source);
}

export function hasFlame(play: Play): boolean {
  return flameOf(play) !== undefined || findTool(play, 'tinder') !== undefined;
}

/** Magical light is an effect of kind `light` or `daylight`, on the party or on one of it. */
export function lightOf(play: Play): Effect | undefined {
  const { effects, party } = play.game;
  return (
    effects.find(
      ({ kind, on }) =>
        (kind === 'light' || kind === 'daylight') && (on === PARTY || party.some(({ id }) => id === on)),
    ) ?? flameOf(play)
  );
}

/** The magical darkness where the party stands, while it lasts. */
export function gloomHere(play: Play): PlaceState['gloom'] {
  const { gloom } = placeState(play);
  return gloom && (gloom.until === undefined || gloom.until > play.game.clock) ? gloom : undefined;
}

export function isLit(play: Play): boolean {
  return !play.game.position || (lightOf(play) !== undefined && !gloomHere(play));
}

export function isDaylight(play: Play): boolean {
  return findEffect(play.game.effects, PARTY, 'daylight') !== undefined && !gloomHere(play);
}

export function hasInfravision(play: Play, creature: Creature): boolean {
  const gloom = gloomHere(play);
  if (gloom && gloom.until === undefined) return false;
  if (hasCondition(play, creature, 'infravision') || has(play, creature, 'seesInDark')) return true;
  return creature.kind === 'monster'
    ? !isA(play, creature, 'human')
    : !!featuresOf(play.catalogue, creature).infravision;
}

/** Whether anyone in the party can make out their surroundings. */
export function canSee(play: Play): boolean {
  return isLit(play) || play.game.party.some((member) => canAct(play, member) && hasInfravision(play, member));
}

export interface Kindling {
  item: Item;
  turns: number;
  /** What is used up: the torch itself, or a lantern's oil. */
  fuel: Holding;
}

/** What the party could light, with whatever burns itself first, since oil has other uses. */
export function kindlings(play: Play): Choice<Kindling>[] {
  const choices: Choice<Kindling>[] = [];
  for (const { items } of characters(play)) {
    for (const stack of items) {
      const item = play.catalogue.items.get(stack.item);
      const burns = lightSource.of(item);
      if (!burns || choices.some(({ value }) => value.item === item)) continue;
      const fuel = firstHolding(play, ({ id }) => id === (burns.fuel ?? item.id));
      if (fuel) choices.push({ label: item.name, aliases: item.aliases, value: { item, turns: burns.turns, fuel } });
    }
  }
  return choices.sort((a, b) => a.value.turns - b.value.turns);
}

export function kindle(play: Play, { item, turns, fuel }: Kindling): void {
  const { effects, clock } = play.game;
  const burnt = removeStack(fuel.holder.items, fuel.stack, 1);
  removeEffects(effects, ({ on, kind }) => on === PARTY && kind === 'flame');
  effects.push({ kind: 'flame', on: PARTY, source: item.id, until: clock + turns * TURN });
  const spare = countHeld(play, burnt.item);
  const who = canAct(play, fuel.holder)
    ? fuel.holder
    : (play.game.party.find((member) => canAct(play, member)) ?? fuel.holder);
  play.tell({ type: 'lit', who: named(who), source: item.name, spare });
}

/** The party lights the next from the last, or from the town's fires, unless it has chosen to go dark. */
export function keepLit(play: Play): void {
  if (lightOf(play) || !play.game.habits.light) return;
  const [next] = kindlings(play);
  if (next) kindle(play, next.value);
  else
    play.tell({
      type: 'darkness',
      infravision: play.game.party.some((member) => canAct(play, member) && hasInfravision(play, member)),
    });
}
