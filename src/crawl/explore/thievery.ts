import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Character } from '../../rules/creature.ts';
import { check } from '../../rules/dice/stream.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { named } from '../named.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { requireTool } from '../things/tools.ts';
import { isLit } from '../time/light.ts';
import { spendTurn } from '../time/turns.ts';
import { chooseLikely, type Fixture, fixturesHere, hasTried, noteTry } from './fixtures.ts';

type Skill = 'openLocks' | 'treasureTraps';

function skillOf(play: Play, character: Character, skill: Skill): number {
  return featuresOf(play.catalogue, character).skills?.[skill] ?? 0;
}

/** Those with the skill, the most skilled first. */
function skilledAt(play: Play, skill: Skill): Character[] {
  return ableCharacters(play)
    .filter((character) => skillOf(play, character, skill) > 0)
    .sort((a, b) => skillOf(play, b, skill) - skillOf(play, a, skill));
}

/** A thief may try a lock again after gaining a level. */
export function pickerOf(play: Play, { state }: Fixture): Character | undefined {
  return skilledAt(play, 'openLocks').find((thief) => !hasTried(state, `pick-${thief.level}`, thief));
}

export function disarmerOf(play: Play, { state }: Fixture): Character | undefined {
  return skilledAt(play, 'treasureTraps').find((thief) => !hasTried(state, 'disarm', thief));
}

/** Only a thief can check a container. Anyone can look over a door, as they would a room. */
export function inspectorOf(play: Play, { state, kind }: Fixture): Character | undefined {
  const thieves = skilledAt(play, 'treasureTraps');
  const inspectors = thieves.length > 0 || kind === 'container' ? thieves : ableCharacters(play);
  return state.trap ? undefined : inspectors.find((character) => !hasTried(state, 'inspect', character));
}

function refuseTask(play: Play, task: 'pick' | 'disarm', skill: Skill): Refusal {
  return new Refusal({ code: skilledAt(play, skill).length > 0 ? 'all-tried' : 'nobody-can', task });
}

export function pickLock(play: Play, _actor: Character, { which }: { which?: string }): void {
  const fixture = chooseLikely('lock', which, fixturesHere(play), ({ state }) => state.known === 'locked');
  const { label: what } = fixture;
  if (fixture.state.unlocked || fixture.state.known === 'stuck') throw new Refusal({ code: 'not-locked', what });
  const thief = pickerOf(play, fixture);
  if (!thief) throw refuseTask(play, 'pick', 'openLocks');
  requireTool(play, 'lockpicks');
  if (!isLit(play)) throw new Refusal({ code: 'too-dark' });

  const state = fixture.change();
  const roll = fixture.locked
    ? check(play.dice.stream('exploring'), skillOf(play, thief, 'openLocks'), 100)
    : undefined;
  noteTry(state, `pick-${thief.level}`, thief);
  state.known = roll && !roll.passed ? 'locked' : undefined;
  if (!state.known) state.unlocked = true;
  play.tell({ type: 'picked', who: named(thief), what, roll });
  if (roll) spendTurn(play);
}

/** Looks for a trap on a door or a container, and says whether one was found. The caller spends the time. */
export function inspect(play: Play, fixture: Fixture, who: Character): boolean {
  const skill = skillOf(play, who, 'treasureTraps');
  const chance = skill ? { needs: skill, sides: 100 } : { needs: featuresOf(play.catalogue, who).findRoomTraps ?? 1 };
  const { passed } = hiddenCheck(play, { purpose: `checking the ${fixture.label} for traps`, who, ...chance });
  const trap = passed ? fixture.trap : undefined;
  const state = fixture.change();
  noteTry(state, 'inspect', who);
  if (trap) state.trap = 'found';
  play.tell({ type: 'checked-for-traps', who: named(who), what: fixture.label, found: trap?.name });
  return trap !== undefined;
}

export function disarm(play: Play, _actor: Character, { which }: { which?: string }): void {
  const trapped = fixturesHere(play).filter(({ value }) => value.state.trap === 'found');
  const fixture = chooseLikely('known trap', which, trapped);
  const thief = disarmerOf(play, fixture);
  if (!thief) throw refuseTask(play, 'disarm', 'treasureTraps');
  const roll = check(play.dice.stream('exploring'), skillOf(play, thief, 'treasureTraps'), 100);
  noteTry(fixture.change(), 'disarm', thief);
  if (roll.passed) fixture.change().trap = 'gone';
  play.tell({ type: 'disarmed', who: named(thief), what: fixture.label, roll });
  spendTurn(play);
}
