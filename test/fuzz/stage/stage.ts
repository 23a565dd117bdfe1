import type { Action } from '../../../src/sandbox/discord/interactions.ts';
import type { Choice } from '../../../src/sandbox/discord/schemas/commands.ts';
import type { Form } from '../../../src/sandbox/discord/schemas/components.ts';
import type { StandIn } from '../../../src/sandbox/discord/stand-in.ts';
import type { Store } from '../../../src/store/store.ts';

/** The answers that are not messages. */
export interface Asked {
  form?: Form;
  choices?: Choice[];
}

/** A bot to play against. Its messages appear in the stand-in. */
export interface Stage {
  discord: StandIn;
  store: Pick<Store, 'load' | 'ended'>;
  perform(action: Action): Promise<Asked>;
  wait(ms: number): Promise<void>;
  /** Leaves the bot nothing but what is stored. */
  restart(): Promise<void>;
  /** The answers that Discord has rejected and the errors that the bot has logged, since this was last asked. */
  takeFaults(): string[];
  close(): Promise<void>;
}
