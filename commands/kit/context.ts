import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import type { Told } from '../../src/crawl/events.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import type { Form, Message } from '../../src/render/message.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';
import type { TableCommand } from '../../src/table/decide.ts';
import type { Sitting } from '../../src/table/sitting.ts';
import type { StartOptions } from '../../src/table/start.ts';

export interface Upload {
  name: string;
  url: string;
  size: number;
}

/** What a command or an autocomplete may read. */
export interface Context {
  /** What everyone may look up. A game's own content is in its sitting. */
  catalogue: Catalogue;
  /** Absent when the channel has no game. */
  sitting?: Sitting;
  /** What the bot needs in this channel and lacks. */
  missingPermissions(): string[];
  readAdventure(file: Upload): Promise<Adventure>;
  /** The game's latest commands, oldest first. */
  recentLog(commands: number): Promise<{ userId: string; told: Told[] }[]>;
}

/** What a command asks the bot to do. */
export type Intent =
  | {
      play: TableCommand;
      /** A private word for the user once it is done, in place of the usual one. */
      reply?(sitting: Sitting): Message;
    }
  | { start: Adventure; options: StartOptions; reply?(sitting: Sitting): Message }
  /** `replacing` puts it in place of the private message whose control was used. `card` puts up the status card too. */
  | { show: Message; publicly?: boolean; replacing?: boolean; card?: boolean }
  | { form: Form };

export function seated({ sitting }: Context): Sitting {
  if (!sitting) throw new Refusal({ code: 'no-game' });
  return sitting;
}
