import type { Told } from '../../src/crawl/events.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import type { Imported } from '../../src/importers/index.ts';
import type { Form, Message, NamedFile } from '../../src/render/message.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';
import type { Act, LoggedAct } from '../../src/table/acts.ts';
import type { SavedGame } from '../../src/table/saved.ts';
import type { Sitting } from '../../src/table/sitting.ts';
import type { Table } from '../../src/table/state.ts';
import type { UndoOptions } from '../../src/table/undo.ts';
import type { Workshop } from './workshop.ts';

export interface Upload {
  name: string;
  url: string;
  size: number;
}

export interface Undoable {
  revision: number;
  /** The revision that it was played on. */
  after: number;
  userId: string;
  command: LoggedAct;
}

export interface Exported {
  file: NamedFile;
  /** A log that would make the file too large is left out. */
  hasLog: boolean;
}

/** What is stored of the channel's games, besides how the running one stands. */
export interface Records {
  /** Whether the running game's deadline has failed so often that it has been set aside. */
  parked: boolean;
  /** The commands within undo's reach, latest first. */
  undoable(): Promise<Undoable[]>;
  rewound(options: UndoOptions): Promise<Sitting>;
  /** The running game, or an ended one counting back from 1. */
  export(ended?: number): Promise<Exported>;
  /** Its story, which is fit for any player. */
  chronicle(ended?: number): Promise<NamedFile>;
  /** Keeps what the user is asked to confirm, and gives a token for the button. */
  setDraft(value: unknown): Promise<string>;
  /** Refuses if they have been asked something else since. */
  draft(token: string): Promise<unknown>;
}

/** A running game whose channel is deleted, or closed to the bot. */
export interface Stray {
  channelId: string;
  sitting: Sitting;
}

export interface Strays {
  /** Those of this server that the user may move. */
  list(): Promise<Stray[]>;
  /** Asks Discord afresh. */
  isStillLost(channelId: string): Promise<boolean>;
}

/** What a command or an autocomplete may read. */
export interface Context {
  /** What everyone may look up, with the server's homebrew. A game's own content is in its sitting. */
  catalogue: Catalogue;
  /** Without homebrew, which must not stand in the way of a shipped adventure. */
  shipped: Catalogue;
  workshop: Workshop;
  /** Absent when the channel has no game. */
  sitting?: Sitting;
  /** What the bot needs in this channel and lacks. */
  missingPermissions(): string[];
  importUpload(file: Upload): Promise<Imported>;
  readExport(file: Upload): Promise<SavedGame>;
  /** A master seed to replace this table's. */
  seedAfter(table: Table): string;
  records: Records;
  strays: Strays;
  /** The game's latest commands, oldest first. */
  recentLog(commands: number): Promise<{ userId: string; told: Told[] }[]>;
}

/** What a command asks the bot to do. */
export type Intent =
  | {
      play: Act;
      /** The game that an import goes on with. */
      from?: SavedGame;
      /** The channel whose game it is played on, and brings here. */
      movingFrom?: string;
      /** A private word for the user once it is done, in place of the usual one. */
      reply?(sitting: Sitting): Message | Promise<Message>;
    }
  /** `replacing` puts it in place of the private message whose control was used. `card` puts up the status card too. */
  | { show: Message; publicly?: boolean; replacing?: boolean; card?: boolean }
  | { form: Form }
  /** The user's id, from everything that is stored. */
  | { erase: true };

export function seated({ sitting }: Context): Sitting {
  if (!sitting) throw new Refusal({ code: 'no-game' });
  return sitting;
}
