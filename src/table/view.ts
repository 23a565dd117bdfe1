import { livingCharacters } from '../crawl/party.ts';
import { incapacity } from '../crawl/powers/conditions.ts';
import type { Motion } from '../crawl/table-events.ts';
import { type SceneView, sceneView } from '../crawl/views/scene-view.ts';
import { isAlive } from '../rules/creature.ts';
import type { Proposal } from './pace-state.ts';
import { ownerOf } from './presence.ts';
import { tally } from './proposals.ts';
import { characterOf, isReferee, type Sitting } from './sitting.ts';
import { awaited } from './window.ts';

export interface TableView extends SceneView {
  /** Characters whose orders the round is waiting for. */
  awaited: string[];
  /** Whether anybody has lost their character and not made another. */
  bereaved: boolean;
  /** Whether there is a retainer or a companion for them to take over. */
  unplayed: boolean;
  paused: boolean;
  /** Times are on the wall clock. */
  proposal?: { command: Motion['command']; opened: number; due?: number; ayes: number; noes: number };
  ordersDue?: number;
  heldUntil?: number;
}

function proposalView(proposal: Proposal): TableView['proposal'] {
  const { motion, opened, due } = proposal;
  return { command: motion.command, opened, due, ...tally(proposal) };
}

export function tableView(sitting: Sitting): TableView {
  const { table, play } = sitting;
  const living = new Set(table.game.party.filter(isAlive).map(({ id }) => id));
  return {
    ...sceneView(play),
    awaited: awaited(sitting).map(({ name }) => name),
    bereaved: Object.values(table.seats).some(({ character }) => character !== undefined && !living.has(character)),
    unplayed: livingCharacters(play).some((character) => !ownerOf(table, character)),
    paused: table.paused ?? false,
    proposal: table.proposal && proposalView(table.proposal),
    ordersDue: table.window?.due,
    heldUntil: table.held?.due,
  };
}

/** Where one user stands at the table. */
export interface Standpoint {
  referee: boolean;
  /** `hindered` is what stops it from acting, if anything does. */
  character?: { name: string; hindered?: string };
  /** They have left, and their character is kept for them. */
  benched: boolean;
  /** There is a proposal on which they have yet to speak. */
  unvoted: boolean;
  /** What waits for them as referee. */
  rulings: number;
}

export function standpointOf(sitting: Sitting): Standpoint {
  const { table, play, user } = sitting;
  const own = characterOf(sitting);
  return {
    referee: isReferee(sitting),
    character: own && { name: own.name, hindered: incapacity(play, own) },
    benched: table.players[user]?.bench !== undefined,
    unvoted: !!own && !!table.proposal && !(user in table.proposal.votes),
    rulings: isReferee(sitting) ? table.rulings.length : 0,
  };
}
