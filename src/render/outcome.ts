import type { Audience, GameEvent } from '../crawl/events.ts';
import { closeUp } from '../crawl/views/map.ts';
import { characterOf, isReferee, type Sitting } from '../table/sitting.ts';
import { tableView } from '../table/view.ts';
import type { Message } from './message.ts';
import { sealedButtons } from './offers/referee.ts';
import { entersNewRoom, post, privately } from './post.ts';
import { pingsFor } from './waiting.ts';

function eventsFor({ play }: Sitting, ...audiences: Audience[]): GameEvent[] {
  return play.told.filter(({ to }) => audiences.includes(to)).map(({ event }) => event);
}

/** What a command that was carried out has to say to the channel. */
export function channelPost(sitting: Sitting): Message | undefined {
  const { play } = sitting;
  const open = eventsFor(sitting, 'everyone');
  if (open.length === 0) return undefined;
  const picture = play.game.position && entersNewRoom(open) ? closeUp(play) : undefined;
  const { buttons = [], ...message } = post(open, tableView(sitting), picture);
  return { ...message, buttons: [...sealedButtons(open), ...buttons], pings: pingsFor(open) };
}

/** What it has to say to the one who gave it. */
export function privatePost(sitting: Sitting): Message | undefined {
  // A referee's own character sets things off like anyone's, and is told no more of them.
  const playing = sitting.spokeForParty && characterOf(sitting);
  const told = isReferee(sitting) && !playing ? eventsFor(sitting, 'actor', 'referee') : eventsFor(sitting, 'actor');
  // Hidden dice wait in the log, so that a referee who plays too is not shown them unasked.
  const secret = told.filter(({ type }) => type !== 'hidden-roll');
  return secret.length > 0 ? privately(secret) : undefined;
}
