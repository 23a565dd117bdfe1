import type { Audience, GameEvent } from '../crawl/events.ts';
import { closeUp } from '../crawl/views/map.ts';
import { isReferee, type Sitting } from '../table/sitting.ts';
import { tableView } from '../table/view.ts';
import type { Message } from './message.ts';
import { entersNewRoom, post, privately } from './post.ts';

/** What a command that was carried out has to say to the channel, and to the one who gave it. */
export function outcomeOf(sitting: Sitting): { channel?: Message; user?: Message } {
  const { play } = sitting;
  const eventsFor = (...audiences: Audience[]): GameEvent[] =>
    play.told.filter(({ to }) => audiences.includes(to)).map(({ event }) => event);
  const open = eventsFor('everyone');
  // Hidden dice wait in the log, so that a referee who plays too is not shown them unasked.
  const secret = (isReferee(sitting) ? eventsFor('actor', 'referee') : eventsFor('actor')).filter(
    ({ type }) => type !== 'hidden-roll',
  );
  const picture = play.game.position && entersNewRoom(open) ? closeUp(play) : undefined;
  return {
    channel: open.length > 0 ? post(open, tableView(sitting), picture) : undefined,
    user: secret.length > 0 ? privately(secret) : undefined,
  };
}
