import type { Choice } from '../choose.ts';
import { leaveEncounter } from '../encounter/end.ts';
import type { Play } from '../play.ts';
import type { PlaceState } from '../state/explored.ts';
import { endUpAt } from './arrive.ts';
import { noteLandmark } from './landmarks.ts';
import { requirePace } from './pace.ts';
import { hasWayHome } from './way-home.ts';
import { here, placeState, positionOf, squareAt } from './whereabouts.ts';

type Tunnel = NonNullable<PlaceState['tunnels']>[number];

/** The tunnels that magic has opened here. One that the party went in by does not close while it is the only way out. */
export function tunnelsHere(play: Play): Choice<Tunnel>[] {
  const { level } = positionOf(play);
  return (placeState(play).tunnels ?? [])
    .filter(
      ({ until, leadsBack }) =>
        until > play.game.clock || (leadsBack && !hasWayHome(play, { level, place: here(play) })),
    )
    .map((value) => ({ label: `${value.direction} tunnel`, aliases: ['tunnel'], value }));
}

export function takeTunnel(play: Play, { x, y, direction }: Tunnel): void {
  const { level } = positionOf(play);
  requirePace(play);
  leaveEncounter(play);
  play.tell({ type: 'took-tunnel', direction });
  noteLandmark(play, squareAt(play, { level, x, y }).place);
  endUpAt(play, { level, x, y });
}
