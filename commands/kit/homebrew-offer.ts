import { versionOf } from '../../src/crawl/state/version.ts';
import { preview } from '../../src/render/homebrew/preview.ts';
import { questionPanel } from '../../src/render/homebrew/shelves.ts';
import type { Context, Intent } from './context.ts';
import type { Offer } from './workshop.ts';

export function lineToken(line: string): string {
  return versionOf({ line }).hash.slice(0, 8);
}

/** The preview of what a user has offered, or the question that must come first. */
export async function shown({ workshop }: Context, offer: Offer, outdated?: boolean): Promise<Intent> {
  if (!('question' in offer)) return { show: preview(offer, offer.token, outdated), replacing: true };
  const pending = await workshop.pending();
  return { show: questionPanel(offer.question, lineToken('line' in pending ? pending.line : '')), replacing: true };
}

/** For a command that has written an entry: asks whether to save it, just as if it had been uploaded. */
export async function offerMarkdown(context: Context, name: string, text: string): Promise<Intent> {
  return { ...(await shown(context, await context.workshop.offer({ files: [{ name, text }] }))), replacing: false };
}
