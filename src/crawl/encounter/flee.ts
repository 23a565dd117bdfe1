import { addHoard, addStack, coinCount, removeStack } from '../../rules/belongings.ts';
import type { Character, Creature } from '../../rules/creature.ts';
import { check } from '../../rules/dice/stream.ts';
import { removeEffects } from '../../rules/effects.ts';
import { TURN } from '../../rules/time.ts';
import { foesThreaten, settle, startBattle } from '../battle/fight.ts';
import { engagedFoes, foes, groupOf } from '../battle/ranks.ts';
import { playRound } from '../battle/round.ts';
import { isHostile } from '../dungeon/level.ts';
import { endUpAt } from '../explore/arrive.ts';
import { noteIfWorthReturning } from '../explore/landmarks.ts';
import { requirePace } from '../explore/pace.ts';
import { openRouteTo } from '../explore/route.ts';
import { overcomes, sealOn } from '../explore/seals.ts';
import { floorHere, squareAt } from '../explore/whereabouts.ts';
import { characters, firstHolding, type Holding, slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { afflict, canAct } from '../powers/conditions.ts';
import { has, powersOf } from '../powers/powers-of.ts';
import { Refusal } from '../refusal.ts';
import { type Encounter, MELEE } from '../state/encounter.ts';
import type { Seal } from '../state/explored.ts';
import type { Position } from '../state/game.ts';
import { advanceClock } from '../time/clock.ts';
import { hasFlame } from '../time/light.ts';
import { nextRation } from '../time/meals.ts';
import { comeHome } from '../town/come-home.ts';
import { checkWipe, leaveEncounter } from './end.ts';
import type { Bait, EncounterEvent } from './events.ts';
import { canReason } from './parley.ts';
import { refuge } from './refuge.ts';

const BAIT_IN_SIX = 3;
const LOSE_SIGHT_IN_SIX = 2;
const ROUNDS_OF_BREATH = 30;

type Chase = Omit<Extract<EncounterEvent, { type: 'chase' }>, 'type'>;

function spareOil(play: Play): Holding | undefined {
  const burns = ({ qualities }: { qualities: readonly string[] }): boolean =>
    qualities.includes('splash') && qualities.includes('fire');
  return hasFlame(play) ? firstHolding(play, burns) : undefined;
}

function coinCarrier(play: Play): Character | undefined {
  return characters(play).find(({ loot }) => coinCount(loot) > 0);
}

export function baitsAtHand(play: Play): Bait[] {
  const atHand = { food: nextRation(play), treasure: coinCarrier(play), oil: spareOil(play) };
  return (['food', 'treasure', 'oil'] as const).filter((bait) => atHand[bait]);
}

/** Treasure tempts the intelligent and food the rest. Burning oil gives anything pause. */
function dropBait(play: Play, bait: Bait): boolean {
  if (!baitsAtHand(play).includes(bait)) throw new Refusal({ code: 'nothing-to-offer', offer: bait });
  const holding = bait === 'food' ? nextRation(play) : bait === 'oil' ? spareOil(play) : undefined;
  const dropped = holding && removeStack(holding.holder.items, holding.stack, 1);
  const carrier = bait === 'treasure' ? coinCarrier(play) : undefined;
  if (carrier) {
    addHoard(floorHere(play), { coins: carrier.loot, items: [] });
    carrier.loot = {};
  }
  const spurned = foes(play).some((foe) => powersOf(play, foe, 'spurns').some((power) => power.hook(power, bait)));
  const tempts = !spurned && (bait === 'oil' || (bait === 'treasure') === canReason(play));
  const roll = tempts ? check(play.dice.stream('encounter'), BAIT_IN_SIX, 6) : undefined;
  if (dropped && bait === 'food' && !roll?.passed) addStack(floorHere(play).items, dropped);
  play.tell({ type: 'bait', bait, roll });
  return roll?.passed ?? false;
}

function runChase(play: Play, pursuers: Creature[], bait?: Bait): Chase {
  const gaining = slowest(play, pursuers) - slowest(play, play.game.party);
  if (gaining < 0) return { outcome: 'outran', rounds: 1 };
  if (bait && dropBait(play, bait)) return { outcome: 'lost-them', rounds: 1 };
  let gap = Math.min(...pursuers.map((foe) => groupOf(play, foe)?.distance ?? MELEE));
  const tracked = pursuers.some((foe) => has(play, foe, 'tracks'));
  const losesSight = (): boolean => !tracked && check(play.dice.stream('encounter'), LOSE_SIGHT_IN_SIX, 6).passed;
  for (let rounds = 1; rounds <= ROUNDS_OF_BREATH; rounds++) {
    if (losesSight()) return { outcome: 'lost-them', rounds };
    gap -= gaining;
    if (gaining > 0 && gap <= MELEE) return { outcome: 'caught', rounds };
  }
  return { outcome: 'outlasted', rounds: ROUNDS_OF_BREATH };
}

/** Those in melee get a round at the party's backs. Gives false if that ended the encounter, or left nobody to run. */
function breakFromMelee(play: Play, encounter: Encounter): boolean {
  if (encounter.round === 0 || !engagedFoes(play).some((foe) => canAct(play, foe))) return true;
  const { party, effects } = play.game;
  for (const { id } of party) effects.push({ kind: 'retreating', on: id, hidden: true });
  playRound(play, encounter, Object.fromEntries(party.map(({ id }) => [id, { type: 'retreat' }])));
  removeEffects(effects, ({ kind }) => kind === 'retreating');
  return !settle(play, encounter) && party.some((member) => canAct(play, member));
}

/** The seals on the doors that a flight passes. */
function sealsOnTheWay(play: Play, to?: Position | 'town'): Seal[] {
  if (!to || to === 'town') return [];
  const legs = openRouteTo(play, ({ place }) => place === squareAt(play, to).place) ?? [];
  return legs.flatMap((leg) => ('way' in leg && sealOn(play, leg.way, leg.level)) || []);
}

function getAway(play: Play, to?: Position | 'town'): void {
  if (play.game.position) noteIfWorthReturning(play);
  leaveEncounter(play);
  if (!to || checkWipe(play)) return;
  if (to === 'town') comeHome(play);
  else endUpAt(play, to);
}

/** Flight is the whole party's, and is settled in one post: it gets away, or is caught and must fight. */
export function flee(play: Play, _actor: Character, { drop }: { drop?: Bait }): void {
  const { encounter } = play.game;
  if (!encounter) throw new Refusal({ code: 'no-foes' });
  if (drop && !baitsAtHand(play).includes(drop)) throw new Refusal({ code: 'nothing-to-offer', offer: drop });
  requirePace(play);
  const to = play.game.position && refuge(play);
  if (play.game.position && !to) throw new Refusal({ code: 'cornered' });
  play.tell({ type: 'fled' });
  const hostile = isHostile(encounter.stance);
  const provoked = foes(play).some((foe) => canAct(play, foe) && has(play, foe, 'chases'));
  const followed = (hostile || provoked) && encounter.surprised !== 'foes';
  if (followed && !breakFromMelee(play, encounter)) return;

  const seals = sealsOnTheWay(play, to);
  const canFollow = (foe: Creature): boolean => canAct(play, foe) && seals.every((seal) => overcomes(play, foe, seal));
  const pursuers = followed && foesThreaten(play) ? foes(play).filter(canFollow) : [];
  const bait = drop && baitsAtHand(play).includes(drop) ? drop : undefined;
  const chase: Chase = pursuers.length > 0 ? runChase(play, pursuers, bait) : { outcome: 'not-followed', rounds: 0 };
  play.tell({ type: 'chase', ...chase });
  advanceClock(play, chase.rounds);
  if (settle(play, encounter)) return;
  if (chase.outcome === 'caught') {
    for (const group of encounter.groups) group.distance = MELEE;
    startBattle(encounter);
    play.game.scene++;
    return;
  }
  getAway(play, to);
  if (chase.outcome !== 'outlasted') return;
  const grants = { bonus: { attack: -2, damage: -2, ac: -2 } };
  for (const runner of characters(play).filter((member) => canAct(play, member))) {
    afflict(play, runner, { kind: 'exhausted', until: play.game.clock + 3 * TURN, grants });
  }
}
