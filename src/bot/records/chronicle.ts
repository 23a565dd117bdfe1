import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { Chronicle } from '../../render/chronicle.ts';
import type { NamedFile } from '../../render/message.ts';
import { toId } from '../../rules/names.ts';
import type { StoredGame } from '../../store/store.ts';
import type { Services } from '../services.ts';
import { EXPORT_LIMITS } from './format.ts';

/** Log entries to a slice of work. */
const SLICE = 100;

export async function writeChronicle({ store, games }: Services, game: StoredGame): Promise<NamedFile> {
  const { table, play } = await games.open(game, { user: '', at: 0 });
  const chronicle = new Chronicle(table);
  for (let gte = 1; gte <= game.revision; gte += SLICE) {
    const entries = await store.log(game.id, { gte, lte: Math.min(gte + SLICE - 1, game.revision) });
    for (const { revision, command, events } of entries)
      chronicle.add({ revision, command: JSON.parse(command), told: JSON.parse(events) });
    await yieldToEventLoop();
  }
  const name = `${toId(play.setting.title).slice(0, 60) || 'game'}-chronicle.md`;
  return { name, bytes: Buffer.from(chronicle.text(EXPORT_LIMITS.packed)) };
}
