import { startBot } from '../bot/bot.ts';
import { loadCatalogue } from '../codex/load.ts';
import type { Launch } from './session.ts';

/** Delvepost itself, with the shipped content and any more in `contentDir`. */
export async function realBot(contentDir?: string): Promise<Launch> {
  const catalogue = await loadCatalogue(contentDir);
  return (connection) => startBot({ ...connection, catalogue });
}
