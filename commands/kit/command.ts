import type { z } from 'zod';
import { InputError } from '../../src/input-error.ts';
import type { Topic } from '../../src/render/players/help.ts';
import { requireReferee } from '../../src/table/sitting.ts';
import { type Context, type Intent, seated } from './context.ts';
import type { Option } from './options.ts';

type Options = Record<string, Option<unknown>>;
type ValuesOf<Given extends Options> = {
  [Name in keyof Given]: Given[Name] extends Option<infer Value> ? Value : never;
};

/** What a heavy command asks of the bot: only `work`, or room to store `content` as well, or that and a new `game`. */
export type Demand = 'work' | 'content' | 'game';

interface Definition<Given extends Options> {
  /** With a space for a subcommand: `open door`. */
  name: string;
  /** Absent for one that only buttons give, which is not registered with Discord. */
  description?: string;
  /** The heading under which `/help` lists it, if it is one that a newcomer needs. */
  topic?: Topic;
  options?: Given;
  /** Only the game's referee may use it, or see its suggestions. */
  refereeOnly?: boolean;
  /** Whether this user may all the same, as things stand. */
  alsoAllowed?(context: Context): boolean;
  /** Discord shows everyone the options of a command answered publicly, so this one is answered privately. */
  secretOptions?: boolean;
  /** Puts it under the tighter limits. */
  demand?: Demand;
  run(values: ValuesOf<Given>, context: Context): Intent | Promise<Intent>;
}

export interface Command extends Omit<Definition<Options>, 'run'> {
  options: Options;
  run(given: Record<string, unknown>, context: Context): Intent | Promise<Intent>;
}

/** Discord checks what is typed, so only a control whose id was cut short or altered gives this. */
const wrongKind: z.core.$ZodErrorMap = ({ code, input }) => {
  if (code !== 'invalid_type') return undefined;
  return input === undefined ? 'it is missing' : 'it is the wrong kind of value';
};

function read(options: Options, given: Record<string, unknown>): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, { schema }] of Object.entries(options)) {
    const { data, error } = schema.safeParse(given[name], { error: wrongKind });
    if (error) throw new InputError(`The option “${name}” cannot be used: ${error.issues[0]?.message}.`);
    if (data !== undefined) values[name] = data;
  }
  return values;
}

/** The types of `run`'s values come from the options, and each is checked before it gets there. */
export function defineCommand<Given extends Options>(definition: Definition<Given>): Command {
  const { options = {}, refereeOnly } = definition;
  return {
    ...definition,
    options,
    secretOptions: definition.secretOptions ?? refereeOnly,
    run(given, context) {
      if (refereeOnly && !definition.alsoAllowed?.(context)) requireReferee(seated(context));
      return definition.run(read(options, given) as ValuesOf<Given>, context);
    },
  };
}
