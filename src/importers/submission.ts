import { z } from 'zod';
import type { Fault } from '../codex/fault.ts';
import { type Candidate, type Destination, readHomebrew } from '../codex/homebrew/read.ts';
import type { TextFile } from '../codex/homebrew/unpack.ts';
import { type Question, readStatLine } from './stat-line/index.ts';

/** What a user offers as homebrew. */
export const submissionSchema = z.union([
  z.object({ files: z.array(z.object({ name: z.string(), text: z.string() })) }),
  z.object({ line: z.string(), answers: z.record(z.string(), z.string()) }),
]);
export type Submission = z.infer<typeof submissionSchema>;

export interface Understood {
  candidates: Candidate[];
  faults: Fault[];
  remarks: string[];
  /** The entry that a stat line was turned into. */
  written?: TextFile;
}

export type Examined = Understood | { question: Question };

export function examine(submission: Submission, destination: Destination): Examined {
  if ('files' in submission) return { ...readHomebrew(submission.files, destination), remarks: [] };
  const read = readStatLine(submission.line, submission.answers, destination.shipped);
  if ('question' in read) return read;
  const { remarks, ...written } = read;
  return { ...readHomebrew([written], destination), remarks, written };
}
