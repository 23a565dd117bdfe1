import { isDead } from '../../rules/creature.ts';
import { type Effect, findEffect, removeEffects } from '../../rules/effects.ts';
import { DAY } from '../../rules/time.ts';
import { named } from '../named.ts';
import { everyone } from '../party.ts';
import type { Play } from '../play.ts';
import { powersLent, powersOf } from '../powers/powers-of.ts';
import { runSteps } from '../powers/run-steps.ts';
import { keepLit } from './light.ts';
import { takeMeals } from './meals.ts';

/** Stone keeps everything else about its victim as it was. */
function isSuspended(ledger: readonly Effect[], { on, kind }: Effect): boolean {
  return kind !== 'petrified' && findEffect(ledger, on, 'petrified') !== undefined;
}

function expire(play: Play, effect: Effect): void {
  const { kind, on, source = kind, casterLevel, hidden, after } = effect;
  const bearer = everyone(play).find(({ id }) => id === on);
  if (bearer && after) runSteps({ play, source, casterLevel, targets: [bearer] }, after);
  else if (bearer && !hidden) play.tell({ type: 'effect-ended', who: named(bearer), kind });
  if (bearer) for (const power of powersLent(play, bearer, effect, 'ends')) power.hook(power);
  if (kind === 'flame') play.tell({ type: 'light-out', source: play.catalogue.items.get(source).name });
  if ((kind === 'flame' || kind === 'light') && play.game.position) keepLit(play);
}

function dawn(play: Play): void {
  for (const creature of everyone(play)) creature.uses = undefined;
  if (play.game.position) takeMeals(play);
}

/** Moves the clock on, stopping wherever an effect ends or a day begins. It rolls for no wandering monsters. */
export function advanceClock(play: Play, rounds: number): void {
  const { game } = play;
  const end = game.clock + rounds;
  while (game.clock < end) {
    let next = Math.min(end, (Math.floor(game.clock / DAY) + 1) * DAY);
    for (const effect of game.effects) {
      if (effect.until !== undefined && !isSuspended(game.effects, effect))
        next = Math.min(next, Math.max(effect.until, game.clock + 1));
    }
    const elapsed = next - game.clock;
    game.clock = next;
    for (const effect of game.effects)
      if (effect.until !== undefined && isSuspended(game.effects, effect)) effect.until += elapsed;
    for (const creature of everyone(play)) {
      if (!isDead(creature)) for (const power of powersOf(play, creature, 'tick')) power.hook(power, elapsed);
    }
    for (const effect of removeEffects(game.effects, ({ until }) => until !== undefined && until <= next))
      expire(play, effect);
    if (next % DAY === 0) dawn(play);
  }
}
