import { emptyHoard, isEmpty } from '../../rules/belongings.ts';
import type { Choice } from '../choose.ts';
import type { Direction } from '../dungeon/grid.ts';
import type { Way } from '../dungeon/layout.ts';
import { isGuarded } from '../encounter/stance.ts';
import { describePlace } from '../explore/describe-place.ts';
import { doorState, hasYielded, isOpen, stairsKey } from '../explore/door-state.ts';
import { carryOn, type Exit, exitsFrom } from '../explore/exits.ts';
import { containerFixtures, doorFixture, type Fixture } from '../explore/fixtures.ts';
import { hasUnexplored, isOfInterest, knownPlaces, labelOf, landmarkAt, landmarkLabel } from '../explore/landmarks.ts';
import { listenersAt } from '../explore/listen.ts';
import { isPutOff, leadsOnward } from '../explore/onward.ts';
import { routeTo, wayOutOf } from '../explore/route.ts';
import { planSearch, surroundings } from '../explore/search.ts';
import { disarmerOf, inspectorOf, pickerOf } from '../explore/thievery.ts';
import { tunnelsHere } from '../explore/tunnels.ts';
import { here, isSeen, layoutAt, placeState } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { canTakeFrom } from '../things/take.ts';
import { type Things, thingsOf } from '../things/thing.ts';
import { findTool } from '../things/tools.ts';
import { canSee, isLit } from '../time/light.ts';
import { wantsRest } from '../town/recovery.ts';
import type { PlaceView } from './place-view.ts';

/** What the party has learned of a door or a container, and what it could still try. */
export interface FixtureView {
  label: string;
  known?: 'locked' | 'stuck';
  trapped: boolean;
  canPick: boolean;
  canDisarm: boolean;
  canInspect: boolean;
}

export interface ExitView {
  /** Its name, with its direction if the name does not give it. */
  label: string;
  name: string;
  direction?: Direction;
  unexplored: boolean;
  /** All that is unexplored that way is what the party chose to leave until last. */
  putOff?: boolean;
  /** The numbered place that it is known to lead to, or `town`. */
  leadsTo?: string;
  /** Present for a door that has never been opened. */
  door?: FixtureView & { canListen: boolean };
  open?: boolean;
}

export interface SurroundingsView {
  place: PlaceView;
  exits: ExitView[];
  containers: FixtureView[];
  floor?: Things;
  canTake: boolean;
  wantsRest: boolean;
  guarded: boolean;
  /** Where to make for when there is nothing new to try from here. */
  heading?: 'onward' | 'town';
  knownTrap?: string;
  /** How long a search would take. It is 0 when none is possible. */
  searchTurns: number;
  /** The other numbered places of this dungeon, newest first. */
  landmarks: { label: string; unexplored: boolean; putOff: boolean }[];
}

function fixtureView(play: Play, fixture: Fixture): FixtureView {
  const { label, state } = fixture;
  const trapped = state.trap === 'found';
  return {
    label,
    known: state.known,
    trapped,
    canPick: state.known === 'locked' && isLit(play) && !!pickerOf(play, fixture) && !!findTool(play, 'lockpicks'),
    canDisarm: trapped && disarmerOf(play, fixture) !== undefined,
    canInspect: inspectorOf(play, fixture) !== undefined,
  };
}

/** Follows a way over known ground to where a walk along it would stop. */
function whither(play: Play, first: Way): Pick<ExitView, 'unexplored' | 'putOff' | 'leadsTo'> {
  let way = first;
  for (let next: Way | undefined = first; next && way.to.place !== first.from.place; next = carryOn(play, way)) {
    way = next;
    if (!isSeen(play, way.to.place)) return { unexplored: true };
  }
  const landmark = landmarkAt(play, way.to.place);
  const unexplored = !way.to.place.room && hasUnexplored(play, way.to.place);
  return {
    unexplored,
    putOff: unexplored && !hasUnexplored(play, way.to.place, undefined, 'fresh'),
    leadsTo: landmark && labelOf(landmark),
  };
}

function exitView(play: Play, { label, value: exit }: Choice<Exit>): ExitView {
  if ('stairs' in exit) {
    const out = exit.stairs.kind === 'out';
    return {
      label,
      name: label,
      unexplored: !out && !doorState(play, stairsKey(exit.stairs)).opened,
      putOff: isPutOff(play, exit),
      leadsTo: out ? 'town' : undefined,
    };
  }
  const { doorway, ways } = exit;
  const { direction } = ways[0];
  const names = { label: label.includes(direction) ? label : `${label} ${direction}`, name: label, direction };
  if (!doorway) return { ...names, ...whither(play, ways[0]) };
  if (hasYielded(play, doorway)) return { ...names, open: isOpen(play, doorway), ...whither(play, doorway) };
  const door = {
    ...fixtureView(play, doorFixture(play, { label, ways, doorway })),
    canListen: listenersAt(play, doorway).length > 0,
  };
  return { ...names, unexplored: true, putOff: isPutOff(play, exit), door };
}

function headingFrom(play: Play, exits: readonly ExitView[]): SurroundingsView['heading'] {
  const untried = exits.filter(({ unexplored, door }) => unexplored && door?.known !== 'locked');
  if (untried.some(({ putOff }) => !putOff)) return undefined;
  if (untried.length > 0) return leadsOnward(play, 'fresh') ? 'onward' : undefined;
  if (leadsOnward(play, 'any')) return 'onward';
  return routeTo(play, (stop) => wayOutOf(stop) !== undefined)?.length ? 'town' : undefined;
}

export function surroundingsView(play: Play): SurroundingsView {
  const place = here(play);
  const sighted = canSee(play);
  const { floor = emptyHoard(), trap } = placeState(play);
  const tunnels = tunnelsHere(play).map(({ label, value: { x, y, direction } }) => ({
    label,
    name: label,
    direction,
    unexplored: !isSeen(play, layoutAt(play).squareAt({ x, y }).place),
  }));
  const exits = [...exitsFrom(play).map((exit) => exitView(play, exit)), ...tunnels];
  return {
    place: describePlace(play),
    exits,
    wantsRest: wantsRest(play),
    heading: headingFrom(play, exits),
    canTake: sighted && !isEmpty(floor) && canTakeFrom(play, floor),
    containers: containerFixtures(play).map(({ value }) => fixtureView(play, value)),
    floor: sighted && !isEmpty(floor) ? thingsOf(play.catalogue, floor) : undefined,
    guarded: isGuarded(play),
    knownTrap: trap === 'found' ? place.room?.trap?.name : undefined,
    searchTurns: sighted ? planSearch(play, surroundings(play).squares).length : 0,
    landmarks: knownPlaces(play)
      .filter((landmark) => landmark.place !== place && isOfInterest(play, landmark))
      .map((landmark) => {
        const unexplored = hasUnexplored(play, landmark.place, landmark.level);
        const putOff = unexplored && !hasUnexplored(play, landmark.place, landmark.level, 'fresh');
        return { label: landmarkLabel(play, landmark), unexplored, putOff };
      })
      .reverse(),
  };
}
