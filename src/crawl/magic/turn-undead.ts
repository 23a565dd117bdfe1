import { featuresOf } from '../../rules/characters/class-level.ts';
import { type Character, type Creature, isAlive } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { type TurningNeed, turningNeed } from '../../rules/tables/turning.ts';
import { slay } from '../battle/harm.ts';
import { rout } from '../battle/movement.ts';
import type { Order } from '../battle/orders.ts';
import { groupOf, opponentsOf } from '../battle/ranks.ts';
import { named } from '../named.ts';
import { firstHolding } from '../party.ts';
import type { Play } from '../play.ts';
import { weakestWithin } from '../powers/match.ts';
import { Refusal } from '../refusal.ts';
import { hitDiceOf, isA } from '../stats.ts';
import { tool } from '../vocabulary/core/equipment.ts';

export function canTurn(play: Play, character: Character): boolean {
  return featuresOf(play.catalogue, character).turnUndead ?? false;
}

/** It is accepted against any foe, since a refusal would tell which are undead. */
export function orderTurning(play: Play, cleric: Character): Order {
  const { name } = cleric;
  if (!canTurn(play, cleric)) throw new Refusal({ code: 'cannot-turn', name });
  if (!play.game.encounter) throw new Refusal({ code: 'no-foes' });
  if (!firstHolding(play, (item) => tool.of(item) === 'holy-symbol', [cleric]))
    throw new Refusal({ code: 'needs-holy-symbol', name });
  play.tell({ type: 'ordered', who: named(cleric), order: 'turn' });
  return { type: 'turn' };
}

/** One roll is checked against each kind of undead, and a second says how many hit dice of them it affects. */
export function turnUndead(play: Play, cleric: Character): void {
  const stream = play.dice.stream('combat');
  const rolled = roll('2d6', stream);
  const needOf = (foe: Creature): TurningNeed => turningNeed(play.catalogue, cleric.level, hitDiceOf(play, foe));
  const cowed = opponentsOf(play, cleric).filter((foe) => {
    if (!isAlive(foe) || !isA(play, foe, 'undead') || groupOf(play, foe)?.fleeing) return false;
    const need = needOf(foe);
    return typeof need === 'number' ? rolled >= need : need !== 'impossible';
  });
  const hitDice = cowed.length > 0 ? roll('2d6', stream) : undefined;
  play.tell({ type: 'turning', who: named(cleric), roll: rolled, hitDice });
  const affected = weakestWithin(play, cowed, hitDice ?? 0, true);
  for (const foe of affected) if (needOf(foe) === 'destroyed') slay(play, foe, { by: cleric, keys: ['holy'] });
  rout(play, affected.filter(isAlive));
}
