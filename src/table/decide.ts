import { checkWipe } from '../crawl/encounter/end.ts';
import { Refusal } from '../crawl/refusal.ts';
import { unfold } from '../crawl/story/unfold.ts';
import type { Motion } from '../crawl/table-events.ts';
import { isLit, keepLit, kindlings } from '../crawl/time/light.ts';
import { reckon } from '../crawl/town/reckon.ts';
import { restartWaits } from './deadlines.ts';
import { HANDLERS, type OptionsOf, type TableCommand } from './handlers.ts';
import { foesMet, holdForReferee, holdsEncounters } from './hold.ts';
import { mindTheAbsent, notePost } from './presence.ts';
import { drop, echoes, propose, vote } from './proposals.ts';
import { mindRulings } from './rulings.ts';
import { savepoint } from './savepoint.ts';
import { type Approved, isReferee, type Sitting } from './sitting.ts';
import { mustConsult, noteLead, weigh } from './weight.ts';
import { openWindow, resolveIfReady } from './window.ts';

function carryOut<Type extends keyof OptionsOf>(sitting: Sitting, command: TableCommand<Type>): void {
  HANDLERS[command.type].run(sitting, command.options);
}

/** Carries a command out, and takes it back again if it turns out to need the others' consent or the referee's eye. */
function attempt(sitting: Sitting, command: TableCommand, approved?: Approved): void {
  const kept = command as Motion['command'];
  const weight = !approved && mustConsult(sitting) ? weigh(sitting, kept) : undefined;
  const holds = !approved?.seenByReferee && holdsEncounters(sitting);
  const takeBack = weight || holds ? savepoint(sitting) : undefined;
  // What is sure to be taken back is tried only for its refusals, which never rest on what a level holds.
  if (weight?.()) sitting.table.game.stocksItself = false;
  const { held } = sitting.table;
  carryOut(sitting, command);
  if (held && sitting.spokeForParty && !isReferee(sitting)) throw new Refusal({ code: 'held' });

  const why = weight?.();
  const foes = holds ? foesMet(sitting.play.told) : [];
  if (why || foes.length > 0) takeBack?.();
  if (why) propose(sitting, { by: sitting.user, weight: why, command: kept });
  else if (foes.length > 0) holdForReferee(sitting, kept, foes);
  else if (sitting.spokeForParty && !approved) noteLead(sitting);
}

/** Does what has been agreed to, in the name of whoever asked for it. It may have become impossible meanwhile. */
function carryOutApproved(sitting: Sitting, approved: Approved): void {
  const { user, scene } = sitting;
  const takeBack = savepoint(sitting);
  Object.assign(sitting, { user: approved.by, scene: sitting.table.game.scene, approved: undefined });
  try {
    attempt(sitting, approved.command as TableCommand, approved);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    takeBack();
    sitting.play.tell({ type: 'came-to-nothing' });
  }
  Object.assign(sitting, { user, scene });
}

/** What was meant for a place or a round does not outlast it. */
function moveOn(sitting: Sitting): void {
  const { table } = sitting;
  const { scene, encounter } = table.game;
  if (table.proposal && table.proposal.scene !== scene) drop(sitting, 'overtaken');
  if (table.held && table.held.scene !== scene) table.held = undefined;
  if (encounter?.round) openWindow(sitting);
  else table.window = undefined;
}

/** Changes the sitting's copy of the table and tells its events. On a `Refusal`, that copy must be thrown away. */
export function decide(sitting: Sitting, command: TableCommand): void {
  const { scene } = sitting.table.game;
  const wasLit = isLit(sitting.play);
  if (sitting.table.paused && !HANDLERS[command.type].whilePaused && !isReferee(sitting))
    throw new Refusal({ code: 'paused' });
  if (command.type !== 'deadline' && command.type !== 'part') {
    notePost(sitting);
    restartWaits(sitting, 'stalled');
    mindTheAbsent(sitting);
  }
  if (echoes(sitting, command as Motion['command'])) vote(sitting, { agree: true });
  else attempt(sitting, command);
  if (sitting.approved) carryOutApproved(sitting, sitting.approved);

  const { table, play, user, at } = sitting;
  if (table.game.scene !== scene) table.orders = {};
  mindTheAbsent(sitting);
  if (!table.paused) resolveIfReady(sitting);
  mindRulings(sitting);
  unfold(play);
  reckon(play);
  // A retainer who quits may have been the last one standing.
  if (!table.game.encounter) checkWipe(play);
  // A magical light goes with whoever bore it.
  if (wasLit && !isLit(play) && kindlings(play).length > 0) keepLit(play);
  moveOn(sitting);
  if (table.game.scene !== scene) table.lastChange = { by: user, at };
  play.dice.save();
}
