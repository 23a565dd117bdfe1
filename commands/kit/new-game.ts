import { randomBytes } from 'node:crypto';
import { choose } from '../../src/crawl/choose.ts';
import { randomAdventure } from '../../src/crawl/generate/adventure.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import type { Imported } from '../../src/importers/index.ts';
import { loadShippedAdventure, shippedAdventures } from '../../src/importers/shipped.ts';
import { InputError } from '../../src/input-error.ts';
import type { Context, Upload } from './context.ts';
import { type Option, optional, text, upload } from './options.ts';

export const STARTER = 'starter';

const RANDOM = 'random';

const adventures = [...shippedAdventures(), { id: RANDOM, title: 'A random dungeon' }].map(({ id, title }) => ({
  label: title,
  aliases: [id],
  value: id,
}));

export function adventureOptions(description: string): {
  adventure: Option<string | undefined>;
  file: Option<Upload | undefined>;
} {
  return {
    adventure: optional(text(description, { suggest: () => adventures })),
    file: optional(upload('A Markdown adventure, or a Watabou, donjon or osrlib file')),
  };
}

export async function adventureFor(
  typed: string | undefined,
  file: Upload | undefined,
  context: Context,
  seed: string,
): Promise<Imported> {
  if (typed && file) throw new InputError('Give either an adventure or a file, not both.');
  if (file) return context.importUpload(file);
  const id = choose({ what: 'adventure', option: 'adventure' }, typed ?? STARTER, adventures);
  // A party that moves on may still carry keys, which must not fit the new gate.
  if (id === RANDOM) return { adventure: randomAdventure(context.sitting?.play.catalogue ?? context.catalogue, seed) };
  return { adventure: await loadShippedAdventure(id, context.shipped) };
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** A game needs a channel of its own, and one that the bot can post in days later. */
export function requireFreeChannel({ sitting, missingPermissions }: Context): void {
  if (sitting) throw new Refusal({ code: 'game-running' });
  const missing = missingPermissions();
  if (missing.length > 0)
    throw new InputError(`To run a game here the bot needs these permissions: ${missing.join(', ')}.`);
}
