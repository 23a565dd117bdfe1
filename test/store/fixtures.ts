import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import type { Migration } from '../../src/store/migrations.ts';
import { type Commit, openStore, Store } from '../../src/store/store.ts';

/** A path in a folder that is removed after the test. */
export function scratchFile(name = 'games.db') {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export function openFile(file: string) {
  return openStore(pathToFileURL(file).href);
}

/** A store, with the database beneath it for looking at what the store does not show. */
export async function scratchStore(file = scratchFile(), migrations?: Migration[]) {
  const database = await openDatabase(file, migrations);
  const store = new Store(file, database);
  onTestFinished(() => store.close());
  return { store, ...database };
}

export const crypt = { id: 'crypt', channelId: 'tavern', guildId: 'guild' };

/** The next command in the crypt, from someone who loaded that revision. */
export function commandAt(revision: number, { log, ...changes }: Partial<Commit> = {}): Commit {
  return {
    game: crypt,
    revision,
    snapshot: `{"turn":${revision + 1}}`,
    ended: false,
    deadline: null,
    versions: [],
    posts: [],
    ...changes,
    log: {
      interactionId: randomUUID(),
      userId: 'player',
      at: 0,
      command: '{}',
      events: '[]',
      engineVersion: '1',
      contentVersion: '1',
      ...log,
    },
  };
}

export function posts(...numbers: number[]) {
  return numbers.map((number) => ({ number, body: `"post ${number}"` }));
}
