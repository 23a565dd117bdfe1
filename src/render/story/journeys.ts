import type { GameEvent } from '../../crawl/events.ts';

/** No more than this is told between setting off and arriving. */
const LOOKAHEAD = 12;

/** The same event with less to say, or nothing, given what the post goes on to tell. */
function trimmed(event: GameEvent, later: readonly GameEvent[], previous?: GameEvent): GameEvent | [] {
  // A party that is handed over at the door has made no journey.
  if (event.type === 'set-out' && previous?.type === 'party-ready') return [];
  if (event.type === 'walked') {
    const arrival = later.find((next) => next.type === 'arrived');
    return event.to && arrival?.place.label === event.to ? { ...event, to: undefined } : event;
  }
  // A bare stretch of passage is no news beside whoever is met in it.
  if (event.type === 'arrived')
    return event.place.shape === 'passage' && !event.place.dark && later[0]?.type === 'met' ? [] : event;
  if (event.type === 'met' && event.surprised === 'party') {
    const [next] = later;
    const peaceful = next?.type === 'stance' && (next.stance === 'indifferent' || next.stance === 'friendly');
    return peaceful ? { ...event, surprised: undefined } : event;
  }
  return event;
}

/** Leaves out of a walk what its ending makes pointless. */
export function tidyJourney(events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event, index) =>
    trimmed(event, events.slice(index + 1, index + 1 + LOOKAHEAD), events[index - 1]),
  );
}
