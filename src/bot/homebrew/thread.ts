import { unpack } from '../../codex/homebrew/unpack.ts';
import { type Examined, examine, type Submission } from '../../importers/submission.ts';
import { InputError } from '../../input-error.ts';
import { type Content, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { type Brew, withBrews } from '../../table/homebrew.ts';

export interface Job {
  offered: Submission | { name: string; bytes: Uint8Array };
  content: Partial<Content>;
  brews: Brew[];
  locked: string[];
  manager: boolean;
}

export interface Result {
  submission: Submission;
  examined: Examined;
}

export default function read({ offered, content, brews, ...user }: Job): Result | string {
  try {
    const submission = 'bytes' in offered ? { files: unpack(offered.name, offered.bytes) } : offered;
    const shipped = catalogueOf(content);
    return { submission, examined: examine(submission, { shipped, catalogue: withBrews(shipped, brews), ...user }) };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
