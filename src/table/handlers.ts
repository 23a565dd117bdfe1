import * as areas from './commands/index.ts';
import type { Handler, Handlers } from './roles.ts';

type Area = (typeof areas)[keyof typeof areas];
type TypesIn<Each> = Each extends Handlers ? keyof Each : never;

export type OptionsOf = {
  [Type in TypesIn<Area>]: Parameters<Extract<Area, Record<Type, Handler<never>>>[Type]['run']>[1];
};

/** Anything that changes a running game. */
export type TableCommand<Type extends keyof OptionsOf = keyof OptionsOf> = {
  [Each in Type]: { type: Each; options: OptionsOf[Each] };
}[Type];

export const HANDLERS: { [Type in keyof OptionsOf]: Handler<OptionsOf[Type]> } = Object.assign(
  {},
  ...Object.values(areas),
);
