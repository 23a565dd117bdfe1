import { startBot } from '../bot/bot.ts';
import { loadCatalogue } from '../codex/load.ts';
import { seedHash } from '../table/seeds.ts';
import type { Launch } from './session.ts';

/** Delvepost itself, with the shipped content and any more in `contentDir`. If `repeatable`, no later seed is left to chance. */
export async function realBot(contentDir?: string, repeatable = false): Promise<Launch> {
  const catalogue = await loadCatalogue(contentDir);
  return (connection) =>
    startBot({
      ...connection,
      catalogue,
      seedAfter: repeatable ? (seed) => seedHash(`${seed} ${connection.now()}`) : undefined,
    });
}
