import { Refusal } from '../crawl/refusal.ts';
import type { Motion, TableEvent, Weight } from '../crawl/table-events.ts';
import { fold } from '../rules/names.ts';
import { HOURS, type Proposal } from './pace-state.ts';
import { activeUsers } from './presence.ts';
import { characterOf, type Sitting } from './sitting.ts';

export const PROPOSAL_HOURS = 12;

type How<Type> = Extract<TableEvent, { type: Type; how: string }>['how'];

function isVote({ votes }: Proposal): boolean {
  return Object.values(votes).includes(false);
}

function carry(sitting: Sitting, { motion }: Proposal, how: How<'carried'>): void {
  const { table, play } = sitting;
  table.proposal = table.streak = undefined;
  play.tell({ type: 'carried', motion, how });
  sitting.approved = { by: motion.by, command: motion.command };
}

export function drop({ table, play }: Sitting, how: How<'proposal-dropped'>): void {
  if (table.proposal) play.tell({ type: 'proposal-dropped', motion: table.proposal.motion, how });
  table.proposal = undefined;
}

/** However it is worded, there is only one such thing to do. */
const ONE_OF_A_KIND: readonly Weight[] = ['setting-out', 'going-home', 'fleeing', 'provoking'];

function reading({ type, options }: Motion['command']): string {
  return fold([type, ...Object.values(options)].join(' '));
}

/** Giving the command that has been proposed is a way of agreeing to it. */
export function echoes(sitting: Sitting, command: Motion['command']): boolean {
  const { proposal, settings } = sitting.table;
  const hasSay = settings.decisions !== 'caller' || settings.caller === sitting.user;
  return !!proposal && hasSay && !!characterOf(sitting) && reading(proposal.motion.command) === reading(command);
}

/** Puts an action to the others. */
export function propose(sitting: Sitting, motion: Motion): void {
  const { table, play, user, at } = sitting;
  const { proposal } = table;
  if (
    proposal?.motion.weight === motion.weight &&
    proposal.motion.by !== user &&
    ONE_OF_A_KIND.includes(motion.weight)
  ) {
    vote(sitting, { agree: true });
    return;
  }
  if (proposal && isVote(proposal)) throw new Refusal({ code: 'vote-open' });
  drop(sitting, 'withdrawn');
  const due = at + PROPOSAL_HOURS * HOURS;
  table.proposal = { motion, scene: table.game.scene, opened: at, due, votes: { [user]: true } };
  play.tell({ type: 'proposed', motion });
}

export function tally({ votes }: Proposal): { ayes: number; noes: number } {
  const ayes = Object.values(votes).filter(Boolean).length;
  return { ayes, noes: Object.keys(votes).length - ayes };
}

/** A vote ends as soon as those yet to speak could not change it. */
function countVotes(sitting: Sitting, proposal: Proposal): void {
  const { ayes, noes } = tally(proposal);
  const silent = activeUsers(sitting).filter((user) => !(user in proposal.votes)).length;
  if (ayes > noes + silent) carry(sitting, proposal, 'voted');
  else if (noes >= ayes + silent) drop(sitting, 'voted');
}

/** `on` is when the proposal that a button belongs to was made. */
export function vote(sitting: Sitting, { agree, on }: { agree: boolean; on?: number }): void {
  const { table, play, user, at } = sitting;
  const { proposal, settings } = table;
  if (!proposal || (on !== undefined && on !== proposal.opened)) throw new Refusal({ code: 'no-proposal' });
  if (!characterOf(sitting)) throw new Refusal({ code: 'not-seated' });
  const caller = settings.decisions === 'caller' ? settings.caller : undefined;
  if (user === proposal.motion.by) {
    if (agree) throw new Refusal({ code: 'own-proposal' });
    drop(sitting, 'withdrawn');
  } else if (caller !== undefined && user !== caller) {
    throw new Refusal({ code: 'caller-only', caller });
  } else if (agree && !isVote(proposal)) {
    carry(sitting, proposal, 'seconded');
  } else if (caller !== undefined) {
    drop(sitting, 'voted');
  } else {
    const opensVote = !isVote(proposal);
    if (opensVote) proposal.due = at + PROPOSAL_HOURS * HOURS;
    proposal.votes[user] = agree;
    play.tell({ type: 'voted', user, inFavour: agree, opensVote });
    countVotes(sitting, proposal);
  }
}

/** At its deadline a proposal goes ahead if unopposed, and a vote by a majority of those who spoke. */
export function closeProposal(sitting: Sitting): void {
  const { table, play } = sitting;
  const { proposal, settings } = table;
  if (!proposal) return;
  const { ayes, noes } = tally(proposal);
  if (noes >= ayes) {
    drop(sitting, 'voted');
    return;
  }
  if (settings.decisions === 'caller') {
    settings.caller = proposal.motion.by;
    play.tell({ type: 'caller-changed', user: settings.caller });
  }
  carry(sitting, proposal, noes > 0 ? 'voted' : 'unopposed');
}
