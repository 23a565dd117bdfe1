import { isAlive, isDead } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { rollEncounter } from '../../rules/tables/encounters.ts';
import { HOUR } from '../../rules/time.ts';
import { fight, startBattle } from '../battle/fight.ts';
import { foes } from '../battle/ranks.ts';
import type { KeyedEncounter, Stance } from '../dungeon/level.ts';
import { changePlace, levelOf, placeState } from '../explore/whereabouts.ts';
import { hiddenCheck } from '../hidden-check.ts';
import type { Play } from '../play.ts';
import { powersOf } from '../powers/powers-of.ts';
import type { Encounter, Group } from '../state/encounter.ts';
import { isA } from '../stats.ts';
import { hasInfravision, isLit } from '../time/light.ts';
import { muster, rollDistance } from './muster.ts';
import { sightingsOf } from './sightings.ts';
import { isPeaceful, rollReaction } from './stance.ts';

const SURPRISE_IN_SIX = 2;

export function openEncounter(play: Play, groups: Group[], origin: Encounter['origin']): Encounter {
  const { game } = play;
  game.encounter = {
    groups,
    origin,
    stance: 'uncertain',
    round: 0,
    since: game.clock,
    spoken: [],
    scored: [],
    thrown: [],
    xpBefore: game.expedition.monsterXp,
  };
  game.scene++;
  return game.encounter;
}

export function takeStance(play: Play, encounter: Encounter, stance: Stance): void {
  encounter.stance = stance;
  if (stance === 'attacking') startBattle(encounter);
  play.tell({ type: 'stance', stance, many: foes(play).length > 1 });
}

/** What has no mind has no mood either. */
function react(play: Play, encounter: Encounter, authored?: Stance): void {
  const stance = authored ?? (foes(play).every((foe) => isA(play, foe, 'mindless')) ? 'attacking' : undefined);
  if (stance) takeStance(play, encounter, stance);
  else rollReaction(play, encounter);
}

function rollSurprise(play: Play, foesUnaware: boolean): Encounter['surprised'] {
  const stream = play.dice.stream('encounter');
  const groping = !isLit(play) && !play.game.party.filter(isAlive).every((member) => hasInfravision(play, member));
  const party = hiddenCheck(play, {
    purpose: 'the party is surprised',
    needs: SURPRISE_IN_SIX + Number(groping),
    stream,
  }).passed;
  const theirs =
    foesUnaware && hiddenCheck(play, { purpose: 'the monsters are surprised', needs: SURPRISE_IN_SIX, stream }).passed;
  return party === theirs ? undefined : party ? 'party' : 'foes';
}

function begin(play: Play, encounter: Encounter, foesUnaware: boolean, authored?: Stance): void {
  const surprised = rollSurprise(play, foesUnaware);
  const how = encounter.origin === 'wandering' ? 'wandering' : 'here';
  play.tell({ type: 'met', foes: sightingsOf(play, encounter.groups), how, surprised });
  react(play, encounter, authored);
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
  const encounter = openEncounter(play, groups, 'room');
  if (keyed.hoard) encounter.hoardOf = monsters[0]?.monster;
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
  if (residents.origin === 'wandering' && away >= HOUR) return;

  const distance = rollDistance(play);
  for (const group of residents.groups) Object.assign(group, { distance, fleeing: undefined });
  const encounter = Object.assign(openEncounter(play, residents.groups, residents.origin), {
    scored: residents.scored,
    hoardOf: residents.hoardOf,
  });
  for (const foe of residents.groups.flatMap(({ members }) => members)) {
    if (!isDead(foe)) for (const power of powersOf(play, foe)) power.hooks.tick?.(power, away);
  }
  play.tell({ type: 'met', foes: sightingsOf(play, encounter.groups), how: 'again' });
  if (away >= HOUR && !isPeaceful(residents)) {
    react(play, encounter);
  } else {
    encounter.spoken = residents.spoken;
    takeStance(play, encounter, residents.stance);
  }
}
