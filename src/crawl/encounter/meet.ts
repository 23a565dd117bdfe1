import { type Creature, isAlive, isDead } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { rollEncounter } from '../../rules/tables/encounters.ts';
import { HOUR } from '../../rules/time.ts';
import { fight, startBattle } from '../battle/fight.ts';
import { foes } from '../battle/ranks.ts';
import type { KeyedEncounter, Stance } from '../dungeon/level.ts';
import { changePlace, levelOf, placeState } from '../explore/whereabouts.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { everyone } from '../party.ts';
import type { Play } from '../play.ts';
import { adjusted, notify, powersOf } from '../powers/powers-of.ts';
import type { Encounter, Group } from '../state/encounter.ts';
import { hasInfravision, isLit } from '../time/light.ts';
import { leaveEncounter } from './end.ts';
import { muster, rollDistance } from './muster.ts';
import { haveMovedOn } from './residents.ts';
import { sightingsOf } from './sightings.ts';
import { isPeaceful, naturalStance, rollReaction, tellStance } from './stance.ts';

const SURPRISE_IN_SIX = 2;

/** Brings newly mustered groups into an encounter. */
export function reinforce(play: Play, encounter: Encounter, groups: readonly Group[]): void {
  encounter.groups.push(...groups);
  notify(
    play,
    groups.flatMap(({ members }) => members),
    'mustered',
  );
}

export function openEncounter(play: Play, groups: Group[], origin: Encounter['origin'], hoardOf?: string): Encounter {
  const { game } = play;
  game.encounter = {
    groups: [],
    origin,
    hoardOf,
    stance: 'uncertain',
    round: 0,
    since: game.clock,
    spoken: [],
    scored: [],
    thrown: [],
    xpBefore: game.expedition.monsterXp,
  };
  game.scene++;
  reinforce(play, game.encounter, groups);
  return game.encounter;
}

export function takeStance(play: Play, encounter: Encounter, stance: Stance): void {
  encounter.stance = stance;
  if (stance === 'attacking') startBattle(encounter);
  tellStance(play, encounter);
}

/** Puts newly mustered groups before the party, with no surprise or reaction roll. They join any encounter under way. */
export function bringOn(play: Play, groups: readonly Group[], stance: Stance = 'hostile'): void {
  const present = play.game.encounter;
  // An encounter has one stance, so passers-by make off rather than be drawn into someone else's quarrel.
  if (present?.origin === 'wandering' && isPeaceful(present) && stance !== present.stance) {
    play.tell({ type: 'moved-on', many: foes(play).length > 1 });
    leaveEncounter(play);
  }
  const encounter = play.game.encounter ?? openEncounter(play, [], 'room');
  reinforce(play, encounter, groups);
  play.tell({ type: 'met', foes: sightingsOf(play, groups), how: 'here' });
  notify(
    play,
    groups.flatMap(({ members }) => members),
    'met',
  );
  if (encounter.round === 0) takeStance(play, encounter, stance);
}

function react(play: Play, encounter: Encounter, authored?: Stance): void {
  const stance = authored ?? naturalStance(play, foes(play));
  if (stance) takeStance(play, encounter, stance);
  else rollReaction(play, encounter);
}

/** A side creeps up only as well as its noisiest, and keeps watch as well as its most alert. */
function surpriseOdds(play: Play, lurkers: readonly Creature[], victims: readonly Creature[], plain: number): number {
  const stealth = Math.min(...lurkers.map((lurker) => adjusted(play, lurker, 'surprises', plain)));
  return Math.min(...victims.map((victim) => adjusted(play, victim, 'surprised', stealth)));
}

function rollSurprise(play: Play, foesUnaware: boolean): Encounter['surprised'] {
  const stream = play.dice.stream('encounter');
  const living = play.game.party.filter(isAlive);
  const groping = !isLit(play) && !living.every((member) => hasInfravision(play, member));
  const isSurprised = (purpose: string, needs: number): boolean => hiddenCheck(play, { purpose, needs, stream }).passed;
  const forewarned = play.game.encounter?.origin === 'room' && !!placeState(play).expected;
  const party =
    !forewarned &&
    isSurprised('the party is surprised', surpriseOdds(play, foes(play), living, SURPRISE_IN_SIX + Number(groping)));
  const theirs =
    foesUnaware && isSurprised('the monsters are surprised', surpriseOdds(play, living, foes(play), SURPRISE_IN_SIX));
  return party === theirs ? undefined : party ? 'party' : 'foes';
}

function begin(play: Play, encounter: Encounter, foesUnaware: boolean, authored?: Stance): void {
  const surprised = rollSurprise(play, foesUnaware);
  const how = encounter.origin === 'wandering' ? 'wandering' : 'here';
  play.tell({ type: 'met', foes: sightingsOf(play, encounter.groups), how, surprised });
  react(play, encounter, authored);
  notify(play, everyone(play), 'met');
  const ambushed = surprised === 'party' && encounter.round > 0;
  if (ambushed || surprised === 'foes') encounter.surprised = surprised;
  if (ambushed) fight(play, encounter, {});
}

/** `suddenly` is through a door that hid the party's light. */
export function meetOccupants(play: Play, keyed: KeyedEncounter, suddenly: boolean): void {
  const stream = play.dice.stream('spawn');
  const monsters = keyed.monsters.map(({ monster, count }) => ({ monster, count: Math.max(1, roll(count, stream)) }));
  const groups = muster(play, { monsters, npcParty: keyed.npcParty }, rollDistance(play));
  if (groups.length === 0) return;
  const unaware = !placeState(play).warned && (suddenly || !isLit(play));
  const encounter = openEncounter(play, groups, 'room', keyed.hoard ? monsters[0]?.monster : undefined);
  begin(play, encounter, unaware, keyed.stance);
}

export function meetWanderers(play: Play): void {
  const { number, wandering } = levelOf(play);
  const roster = rollEncounter(play.catalogue, play.dice.stream('wandering'), number, wandering.table);
  begin(play, openEncounter(play, muster(play, roster, rollDistance(play)), 'wandering'), false);
}

/** Those whom the party left here, as time has changed them. After an hour, tempers cool and wanderers move on. */
export function meetResidents(play: Play, residents: Encounter): void {
  const { game } = play;
  const away = game.clock - residents.since;
  changePlace(play).residents = undefined;
  if (haveMovedOn(play, residents)) return;

  const distance = rollDistance(play);
  for (const group of residents.groups) Object.assign(group, { distance, fleeing: undefined });
  const encounter = Object.assign(openEncounter(play, [], residents.origin), {
    groups: residents.groups,
    scored: residents.scored,
    hoardOf: residents.hoardOf,
  });
  for (const foe of residents.groups.flatMap(({ members }) => members)) {
    if (!isDead(foe)) for (const power of powersOf(play, foe, 'tick')) power.hook(power, away);
  }
  play.tell({ type: 'met', foes: sightingsOf(play, encounter.groups), how: 'again' });
  if (away >= HOUR && !isPeaceful(residents)) {
    react(play, encounter);
  } else {
    encounter.spoken = residents.spoken;
    takeStance(play, encounter, residents.stance);
  }
  notify(play, everyone(play), 'met');
}
