import type { TableReason } from '../../crawl/table-events.ts';
import { md, mention } from '../markdown.ts';
import type { Wordings } from './wording.ts';

export const table: Wordings<TableReason> = {
  paused: () => md`The game is paused. Its host or referee can \`/game resume\` it.`,
  'not-paused': () => md`The game is not paused.`,
  'no-proposal': () => md`That proposal has been settled.`,
  'own-proposal': () => md`That is your own proposal, and it waits for someone else to agree. Object to withdraw it.`,
  'vote-open': () => md`There is a vote to settle first.`,
  'caller-only': ({ caller }) => md`That is for the caller, ${mention(caller)}, to decide.`,
  held: () => md`The party's last move is with the referee. It goes ahead by itself at the deadline.`,
  'nothing-held': () => md`Nothing is waiting for you.`,
  'joining-closed': () => md`This game is closed to new players. Its host can open it with \`/game settings\`.`,
  'not-a-player': () => md`That user is not playing in this game.`,
};
