import { reckon } from '../crawl/town/reckon.ts';
import { HANDLERS } from './commands.ts';
import type { Handler } from './roles.ts';
import { resolveIfReady } from './rounds.ts';
import type { Sitting } from './sitting.ts';

type OptionsOf = { [Type in keyof typeof HANDLERS]: Parameters<(typeof HANDLERS)[Type]>[1] };

export type TableCommand<Type extends keyof OptionsOf = keyof OptionsOf> = {
  [Each in Type]: { type: Each; options: OptionsOf[Each] };
}[Type];

const handlers: { [Type in keyof OptionsOf]: Handler<OptionsOf[Type]> } = HANDLERS;

function carryOut<Type extends keyof OptionsOf>(sitting: Sitting, command: TableCommand<Type>): void {
  handlers[command.type](sitting, command.options);
}

/** Changes the sitting's copy of the table and tells its events. On a `Refusal`, that copy must be thrown away. */
export function decide(sitting: Sitting, command: TableCommand): void {
  const { table, play, user, at } = sitting;
  const { scene } = table.game;
  carryOut(sitting, command);
  if (table.game.scene !== scene) table.orders = {};
  resolveIfReady(sitting);
  reckon(play);
  if (table.game.scene !== scene) table.lastChange = { by: user, at };
  play.dice.save();
}
