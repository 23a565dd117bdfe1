import type { Choosing, GeneralReason } from '../../crawl/refusal.ts';
import { headline } from '../../rules/names.ts';
import { md } from '../markdown.ts';
import type { Button, Invocation, Menu } from '../message.ts';
import { JOIN, TAKE_OVER } from '../offers/offers.ts';
import { common, spaced } from '../words.ts';
import type { Wordings } from './wording.ts';

/** Four rows of buttons and a menu fill a message. */
const MOST_BUTTONS = 20;
const MOST_CHOICES = MOST_BUTTONS + 25;

function choices(
  asked: Invocation,
  { option, options }: Choosing & { options: string[] },
): { buttons: Button[]; menus: Menu[] } {
  const buttons = options
    .slice(0, MOST_BUTTONS)
    .map((label) => ({ ...asked, label: headline(label), options: { ...asked.options, [option]: label } }));
  const entries = options.slice(MOST_BUTTONS).map((value) => ({ label: headline(value), value }));
  const unfilled = { ...asked, options: { ...asked.options, [option]: undefined } };
  return { buttons, menus: [{ ...unfilled, placeholder: 'More', fills: option, entries }] };
}

const COMPASS = /^(north|south|east|west|up|down)$/i;

const LIMITS = { party: 'A party holds', foes: 'An encounter holds', flags: 'A game keeps' };

export const general: Wordings<GeneralReason> = {
  ambiguous: (reason, { asked }) => {
    const { what, options } = reason;
    const rest =
      options.length > MOST_CHOICES && md` There are ${options.length}, so type the name if it is not among these.`;
    return { text: md`Which ${what}?${rest}`, ...choices(asked, reason) };
  },
  'no-such': (reason, { asked }) => {
    const { what, typed, options } = reason;
    if (options.length === 0) return md`There is no ${what} here.`;
    const missing =
      what === 'place' && COMPASS.test(typed ?? '')
        ? md`No known way leads ${typed} from here.`
        : md`There is no ${what} called “${typed}”.`;
    if (options.length <= MOST_CHOICES) return { text: md`${missing} Choose one:`, ...choices(asked, reason) };
    return { text: md`${missing} Start typing the name, and pick from the list.`, buttons: [] };
  },
  'bad-dice': ({ problem }) => ({
    text: md`Those dice cannot be rolled: ${problem}. Try \`2d6+1\`, \`d%\` or \`4d6kh3\`.`,
    buttons: [],
  }),
  'no-game': () => ({
    text: md`There is no game in this channel yet. One tap starts the starter adventure, with a party ready at its first door. Or set up your own with \`/game start\`.`,
    buttons: [{ label: 'Start the adventure', command: 'quick-start', style: 'success' }],
  }),
  'game-running': () =>
    md`This channel already has a game. Start another in a new channel or thread, or finish this one with \`/game end\`.`,
  'not-seated': () => ({ text: md`You have no character in this game yet.`, buttons: [JOIN] }),
  'already-seated': ({ name }) => md`You are already playing ${name}.`,
  'name-taken': ({ name }) => ({
    text: md`Someone in the party is already called ${name}. Choose another name.`,
    buttons: [JOIN],
  }),
  unqualified: ({ className }) => ({
    text: md`Your scores are too low for the ${common(className)} class.`,
    buttons: [JOIN],
  }),
  'referee-only': ({ hasReferee }) =>
    hasReferee
      ? md`Only this game's referee can do that.`
      : md`Only a referee can do that, and the bot referees this game alone.`,
  'host-only': () => ({
    text: md`Only the one who started this game, or someone who manages the channel, can do that.`,
    buttons: [],
  }),
  'scene-passed': () => md`The game has moved on since then, so nothing was done. This is how things stand.`,
  'no-party': () => ({ text: md`There is no party yet. Someone has to join first.`, buttons: [JOIN] }),
  runaway: () =>
    md`That sets off more than the bot can play out at once, so nothing was done. If homebrew is the cause, mend it, or have the referee \`/ref dismiss\` it or \`/ref undo\`.`,
  limit: ({ of, most }) => md`${LIMITS[of]} at most ${most}${of === 'flags' && ' flags'}.`,
  'cannot-act': ({ name, because }, { unplayed }) =>
    because === 'dead'
      ? {
          text: md`${name} is dead. You can join with a new character${unplayed && ', or take over a companion'}.`,
          buttons: unplayed ? [JOIN, TAKE_OVER] : [JOIN],
        }
      : md`${name} is ${spaced(because)}, and cannot act.`,
};
