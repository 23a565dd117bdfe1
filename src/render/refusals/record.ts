import type { RecordReason } from '../../crawl/record-events.ts';
import { md } from '../markdown.ts';
import { counted } from '../words.ts';
import type { Wordings } from './wording.ts';

export const record: Wordings<RecordReason> = {
  'nothing-to-undo': () =>
    md`There is nothing within reach to undo. Joins, settings and standing orders are never taken back.`,
  'undo-too-far': ({ most }) => md`Only ${counted(most, 'command')} can be undone now.`,
  'export-withheld': ({ hasReferee }) => ({
    text: md`An export holds every secret, so until the game ends only its ${hasReferee ? 'referee' : 'host'} can take one. Anyone can have the story so far.`,
    buttons: [{ label: 'The story so far', command: 'game export', options: { chronicle: true } }],
  }),
  'nothing-to-export': () => ({ text: md`This channel has no such game to export.`, buttons: [] }),
  'nothing-to-attach': () => ({
    text: md`No game that you host or referee on this server has lost its channel. To move one whose channel is still there, use \`/game export\` and \`/game import\`.`,
    buttons: [],
  }),
  'next-from-town': () => md`The party moves on only from town, and at peace. Bring it home first, with \`/go town\`.`,
  superseded: () => md`That question is out of date, so nothing was done. Give the command again.`,
};
