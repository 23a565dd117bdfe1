import { type Creature, isAlive } from '../../rules/creature.ts';
import { bandOf } from '../encounter/sightings.ts';
import type { Play } from '../play.ts';
import type { Encounter } from '../state/encounter.ts';
import { shrugsOff } from './harm.ts';
import { foes } from './ranks.ts';
import { keysOf } from './weapon-attack.ts';
import { weaponsOf } from './weapons.ts';

function canHurt(play: Play, attacker: Creature, foe: Creature): boolean {
  const weapons = attacker.kind === 'character' ? weaponsOf(play, attacker).map((weapon) => keysOf(play, weapon)) : [];
  return [[], ...weapons].some((keys) => !shrugsOff(play, foe, { by: attacker, keys, roll: () => 0 }));
}

/** Once a blow has been seen to do nothing, a party with no better weapon among it is told so. */
export function noteFutility(play: Play, encounter: Encounter): void {
  if (encounter.futile !== 'seen') return;
  const party = play.game.party.filter(isAlive);
  const proof = foes(play).filter((foe) => isAlive(foe) && !party.some((member) => canHurt(play, member, foe)));
  if (!proof[0]) return;
  encounter.futile = 'told';
  play.tell({ type: 'cannot-hurt', who: bandOf(play, proof[0], proof.length) });
}
