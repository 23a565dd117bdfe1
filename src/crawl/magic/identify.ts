import type { Stack } from '../../rules/belongings.ts';
import type { Hit, Play } from '../play.ts';
import { powersOf } from '../powers/powers-of.ts';
import { thingOf } from '../things/thing.ts';

export function identify(play: Play, stack: Stack | undefined): void {
  if (!stack?.unidentified) return;
  const was = thingOf(play.catalogue, stack).name;
  delete stack.unidentified;
  // Arms that prove to be as plain as they looked are no news.
  if (stack.base === stack.item) delete stack.base;
  else play.tell({ type: 'identified', was, name: thingOf(play.catalogue, stack).name });
}

/** An attack shows the party what its own weapon is, and whatever of its own stood in the way. */
export function identifyInUse(play: Play, { attacker, target, strike }: Hit): void {
  const { party } = play.game;
  if (party.includes(attacker)) {
    identify(play, strike.weapon);
    identify(play, strike.ammunition);
  }
  if (target.kind !== 'character' || !target.items.some(({ unidentified }) => unidentified) || !party.includes(target))
    return;
  for (const power of powersOf(play, target, 'armour')) identify(play, power.stack);
  for (const power of powersOf(play, target, 'bonus')) {
    if (power.hook(power, 'ac', { opponent: attacker, strike }) !== 0) identify(play, power.stack);
  }
}
