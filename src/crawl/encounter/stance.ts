import type { Creature } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { reactionFor } from '../../rules/tables/reaction.ts';
import { foes } from '../battle/ranks.ts';
import type { Stance } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { adjusted, powersOf } from '../powers/powers-of.ts';
import { Refusal } from '../refusal.ts';
import type { Encounter } from '../state/encounter.ts';
import { isA } from '../stats.ts';

/** Whether they let the party come and go. */
export function isPeaceful({ stance }: Encounter): boolean {
  return stance === 'indifferent' || stance === 'friendly';
}

/** The stance that these creatures take with no roll, if there is one. What has no mind has no mood either. */
export function naturalStance(play: Play, creatures: readonly Creature[]): Stance | undefined {
  const [natural] = creatures.flatMap((creature) =>
    powersOf(play, creature, 'stance').flatMap((power) => power.hook(power) ?? []),
  );
  return natural ?? (creatures.every((creature) => isA(play, creature, 'mindless')) ? 'attacking' : undefined);
}

export function tellStance(play: Play, { stance }: Encounter, reaction?: { dice: number; bonus: number }): void {
  const [first, second] = foes(play);
  const person = !second && first?.kind === 'character' ? first.name : undefined;
  play.tell({ type: 'stance', stance, many: !!second, person, roll: reaction });
}

/** Those who have made their peace do not go back on it for being spoken to. */
export function rollReaction(play: Play, encounter: Encounter, bonus = 0): void {
  const dice = roll('2d6', play.dice.stream('encounter'));
  const [first] = foes(play);
  const rolled = reactionFor(play.catalogue, first ? adjusted(play, first, 'reaction', dice + bonus) : dice + bonus);
  if (!isPeaceful(encounter) || rolled === 'friendly') encounter.stance = rolled;
  if (encounter.stance === 'attacking') encounter.round = 1;
  tellStance(play, encounter, { dice, bonus });
}

/** Only friends, and those in no state to object, let the party help itself to what lies in their room. */
export function isGuarded(play: Play): boolean {
  const { encounter } = play.game;
  if (!encounter || encounter.origin === 'wandering' || encounter.stance === 'friendly') return false;
  return foes(play).some((foe) => canAct(play, foe));
}

export function requireUnguarded(play: Play): void {
  if (isGuarded(play)) throw new Refusal({ code: 'guarded' });
}
