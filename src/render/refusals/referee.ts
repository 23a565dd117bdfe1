import type { RefereeReason } from '../../crawl/referee/reasons.ts';
import { list, md } from '../markdown.ts';
import { OPEN_QUEUE } from '../offers/referee.ts';
import type { Wordings } from './wording.ts';

export const referee: Wordings<RefereeReason> = {
  'queue-full': ({ name, most }) =>
    md`${name} has ${most} actions waiting for the referee, which is the limit. Ask again once one is answered. Everything else goes on meanwhile.`,
  'already-ruled': () => ({ text: md`That one has had its ruling.`, buttons: [OPEN_QUEUE] }),
  'no-scores': ({ name }) => ({ text: md`${name} has no ability scores to check.`, buttons: [OPEN_QUEUE] }),
  'no-listener': ({ names }) => ({
    text: names.length > 0 ? md`Nothing was sent. Whisper to ${list(names, 'or')}.` : md`Nobody is playing yet.`,
    buttons: [],
  }),
  'too-long-below': () => md`In the dungeon, at most a week passes at a time.`,
  'not-your-whisper': () => ({ text: md`That whisper is for someone else.`, buttons: [] }),
  'whisper-gone': ({ kept }) => ({
    text: md`That whisper is no longer in the game, which keeps the last ${kept} for each player.`,
    buttons: [],
  }),
  'two-referees': () => ({ text: md`Choose a person to referee or the bot, not both.`, buttons: [] }),
  'no-change': () => ({ text: md`That is how things are already.`, buttons: [] }),
  'not-mid-battle': () =>
    md`In a battle, time passes a round at a time. \`/ref resolve\` fights one, and \`/ref dismiss\` ends it.`,
};
