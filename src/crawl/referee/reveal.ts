import { type Choice, choose, numbered } from '../choose.ts';
import { cacheState, changeCache, noticeLooseTreasure } from '../explore/caches.ts';
import { changeDoor, isKnown } from '../explore/door-state.ts';
import { fixturesHere } from '../explore/fixtures.ts';
import { noteLandmark } from '../explore/landmarks.ts';
import { changePlace, here, placeState } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';

interface Secret {
  /** As the party will be told of it. */
  what: string;
  kind: 'secret door' | 'trap' | 'treasure' | 'stonework';
  uncover(): void;
}

function* secretsHere(play: Play): Generator<Secret> {
  const place = here(play);
  const { room } = place;
  const { trap, trickFound } = placeState(play);
  for (const { key, direction } of place.ways.filter((way) => !isKnown(play, way))) {
    const uncover = (): void => {
      changeDoor(play, key).found = true;
      noteLandmark(play, place);
    };
    yield { what: `${direction} secret door`, kind: 'secret door', uncover };
  }
  if (room?.trap && !trap)
    yield { what: room.trap.name, kind: 'trap', uncover: () => Object.assign(changePlace(play), { trap: 'found' }) };
  for (const { label, value: fixture } of fixturesHere(play)) {
    const uncover = (): unknown => Object.assign(fixture.change(), { trap: 'found' });
    if (fixture.trap && !fixture.state.trap)
      yield { what: `${fixture.trap.name} on the ${label}`, kind: 'trap', uncover };
  }
  for (const [index, { hidden, container = 'cache' }] of room?.caches.entries() ?? []) {
    const uncover = (): void => {
      changeCache(play, index).found = true;
      noticeLooseTreasure(play);
    };
    if (hidden && !cacheState(play, index).found) yield { what: `hidden ${container}`, kind: 'treasure', uncover };
  }
  if (room?.constructionTrick && !trickFound) {
    const what = room.constructionTrick.replace(/\.$/, '');
    yield { what, kind: 'stonework', uncover: () => Object.assign(changePlace(play), { trickFound: true }) };
  }
}

/** Whatever a search could still find where the party stands. */
export function secretChoices(play: Play): Choice<Secret>[] {
  return numbered([...secretsHere(play)].map((value) => ({ label: value.what, aliases: [value.kind], value })));
}

export function revealSecret(play: Play, options: { what?: string }): void {
  const { what, uncover } = choose({ what: 'secret', option: 'what' }, options.what, secretChoices(play));
  play.tell({ type: 'revealed', what });
  uncover();
}
