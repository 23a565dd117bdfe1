import { removeStack } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { named } from '../named.ts';
import { characters, firstHolding, type Holding, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { hasCondition } from '../powers/conditions.ts';
import { runSteps } from '../powers/run-steps.ts';
import { food, water } from '../vocabulary/core/equipment.ts';

/** The party shares its food, and eats what will spoil first. */
export function nextRation(play: Play): Holding | undefined {
  return (
    firstHolding(play, (item) => food.of(item)?.perishable === true) ?? firstHolding(play, (item) => !!food.of(item))
  );
}

function carried(play: Play, days: (stack: Holding['stack']) => number): number {
  return characters(play).reduce(
    (sum, { items }) => items.reduce((total, stack) => total + days(stack) * stack.count, sum),
    0,
  );
}

export function rationsLeft(play: Play): number {
  return carried(play, ({ item }) => (food.of(play.catalogue.items.get(item)) ? 1 : 0));
}

function waterLeft(play: Play): number {
  const drunk = Object.values(play.game.needs).reduce((sum, needs) => sum + needs.drunk, 0);
  return carried(play, ({ item }) => water.of(play.catalogue.items.get(item))?.days ?? 0) - drunk;
}

/** Hunger and thirst never add up: the worse of the two applies. */
function weaken(play: Play, character: Character, days: number): void {
  const { effects } = play.game;
  removeEffects(effects, ({ on, kind }) => on === character.id && kind === 'deprived');
  if (days === 0 || !play.game.ruleset.deprivation_penalties) return;
  effects.push({ kind: 'deprived', on: character.id, grants: { bonus: { attack: -1 }, pace: days >= 2 ? 0.5 : 1 } });
  if (days >= 3) runSteps({ play, source: 'deprivation', targets: [character] }, [{ damage: '1d4' }]);
}

/** A day's food and water for everyone underground. */
export function takeMeals(play: Play): void {
  const diners = livingCharacters(play).filter((character) => !hasCondition(play, character, 'petrified'));
  let fed = false;
  for (const character of diners) {
    const needs = play.game.needs[character.id] ?? { hungry: 0, thirsty: 0, drunk: 0 };
    const ration = nextRation(play);
    const drinks = waterLeft(play) > 0;
    if (ration) removeStack(ration.holder.items, ration.stack, 1);
    fed ||= ration !== undefined;
    const hungry = ration ? 0 : needs.hungry + 1;
    const thirsty = drinks ? 0 : needs.thirsty + 1;
    play.game.needs[character.id] = { hungry, thirsty, drunk: needs.drunk + Number(drinks) };
    const days = Math.max(hungry, thirsty);
    if (days > 0)
      play.tell({ type: 'deprived', who: named(character), of: hungry >= thirsty ? 'food' : 'water', days });
    weaken(play, character, days);
  }
  if (fed) play.tell({ type: 'ate', rationsLeft: rationsLeft(play) });
}
