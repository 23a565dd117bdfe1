import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import type { Migration } from '../../src/store/migrations.ts';
import { openDatabase } from '../../src/store/open.ts';
import { type Commit, openStore, Store } from '../../src/store/store.ts';
import { scratchDatabase } from '../support/database.ts';

/** A path in a folder that is removed after the test. */
export function scratchFile(name = 'games.db') {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export function openFile(file: string) {
  return openStore(pathToFileURL(file).href);
}

/** An empty database that is removed after the test. */
export async function scratchUrl() {
  const database = await scratchDatabase();
  onTestFinished(() => database[Symbol.asyncDispose]());
  return database.url;
}

/** A store at a path or URL, with the database beneath it for looking at what the store does not show. */
export async function scratchStore(place?: string, migrations?: Migration[]) {
  const url = place ?? (await scratchUrl());
  const database = await openDatabase(isAbsolute(url) ? pathToFileURL(url).href : url, migrations);
  const store = new Store(database);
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
