import { addHoard, addStack } from '../../rules/belongings.ts';
import { isAlive, isDown } from '../../rules/creature.ts';
import { PARTY, removeEffects } from '../../rules/effects.ts';
import { TURN } from '../../rules/time.ts';
import { foes } from '../battle/ranks.ts';
import { reveal } from '../explore/caches.ts';
import { changePlace, floorHere } from '../explore/whereabouts.ts';
import { characters } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct, hasCondition } from '../powers/conditions.ts';
import type { Encounter } from '../state/encounter.ts';
import { newExpedition } from '../state/game.ts';
import { advanceClock } from '../time/clock.ts';
import { rollSpoils, scoreFoes, strip } from './spoils.ts';
import { isPeaceful } from './stance.ts';

function close(play: Play, encounter: Encounter): void {
  const beaten = encounter.groups.flatMap(({ members }) => members.filter((foe) => !isDown(foe) && !canAct(play, foe)));
  scoreFoes(play, encounter, beaten);
  play.game.encounter = undefined;
  play.game.scene++;
}

/** With binding wounds and catching breath, an encounter takes at least a turn. */
function takeStock(play: Play, { since, xpBefore }: Encounter): void {
  const xp = play.game.expedition.monsterXp - xpBefore;
  if (xp > 0) play.tell({ type: 'monster-xp', xp });
  advanceClock(play, Math.max(0, since + TURN - play.game.clock));
}

export function winEncounter(play: Play, encounter: Encounter): void {
  const { game } = play;
  play.tell({ type: 'victory' });
  close(play, encounter);
  removeEffects(game.effects, ({ on }) => encounter.scored.includes(on));
  for (const { owner, stack } of encounter.thrown) {
    addStack(characters(play).find(({ id }) => id === owner)?.items ?? floorHere(play).items, stack);
  }
  reveal(play, rollSpoils(play, encounter));
  takeStock(play, encounter);
  checkWipe(play);
}

function breakOff(play: Play, encounter: Encounter): void {
  const stays = foes(play).length > 0 && !(encounter.origin === 'wandering' && isPeaceful(encounter));
  close(play, encounter);
  for (const { stack } of encounter.thrown) addStack(floorHere(play).items, stack);
  if (stays) changePlace(play).residents = { ...encounter, thrown: [], surprised: undefined, since: play.game.clock };
}

/** The party goes, and the survivors stay where they are with their wounds and their dead. */
export function leaveEncounter(play: Play): void {
  const { encounter } = play.game;
  if (!encounter) return;
  breakOff(play, encounter);
  takeStock(play, encounter);
}

/** If nobody is left to carry on, the party's things lie where it fell, and a new one can gather in town. */
export function checkWipe(play: Play): boolean {
  const { game } = play;
  if (game.party.length === 0) return true;
  if (characters(play).some((member) => isAlive(member) && !hasCondition(play, member, 'petrified'))) return false;
  if (game.encounter) breakOff(play, game.encounter);
  for (const character of characters(play)) addHoard(floorHere(play), strip(character));
  removeEffects(game.effects, ({ on }) => on === PARTY || game.party.some(({ id }) => id === on));
  Object.assign(game, { party: [], position: undefined, cameFrom: undefined, ajar: undefined, needs: {} });
  game.expedition = newExpedition();
  game.scene++;
  play.tell({ type: 'wiped-out' });
  return true;
}
