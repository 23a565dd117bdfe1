import type { Offer } from '../../../commands/kit/workshop.ts';
import { HOMEBREW_LIMITS } from '../../codex/homebrew/limits.ts';
import { unpack } from '../../codex/homebrew/unpack.ts';
import { versionOf } from '../../crawl/state/version.ts';
import { examine, type Submission } from '../../importers/submission.ts';
import { InputError } from '../../input-error.ts';
import { type Content, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { type Brew, keyOf, withBrews } from '../../table/homebrew.ts';

export interface Job {
  offered: Submission | { name: string; bytes: Uint8Array };
  content: Partial<Content>;
  brews: Brew[];
  locked: string[];
  manager: boolean;
}

export interface Result {
  submission: Submission;
  offer: Offer;
}

/** A later brew stands in for an earlier one with its key. */
function requireRoom(brews: readonly Brew[]): void {
  const { entries, server } = HOMEBREW_LIMITS;
  const distinct = [...new Map(brews.map((brew) => [keyOf(brew), brew])).values()];
  if (distinct.length > entries || JSON.stringify(distinct).length > server)
    throw new InputError(
      `A server holds at most ${entries} entries and ${server / 1e6} million characters of homebrew. Make room with /homebrew remove.`,
    );
}

export default function read({ offered, content, brews, ...user }: Job): Result | string {
  try {
    const submission = 'bytes' in offered ? { files: unpack(offered.name, offered.bytes) } : offered;
    const shipped = catalogueOf(content);
    const examined = examine(submission, { shipped, catalogue: withBrews(shipped, brews), ...user });
    if ('candidates' in examined) requireRoom([...brews, ...examined.candidates.map(({ brew }) => brew)]);
    return { submission, offer: { ...examined, token: versionOf(examined).hash } };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
