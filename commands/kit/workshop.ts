import type { Examined, Submission } from '../../src/importers/submission.ts';
import type { Brew } from '../../src/table/homebrew.ts';

export interface Shelved {
  brew: Brew;
  author: string;
  /** Whether the user who is asking may change it. */
  open: boolean;
}

/** `token` stands for what was understood, so that a button can only agree to what its user was shown. */
export type Offer = Examined & { token: string };

/** The homebrew of the server that a command comes from. */
export interface Workshop {
  entries(): Promise<Shelved[]>;
  /** Reads what a user offers, and keeps it until they save it, withdraw it or offer something else. */
  offer(offered: Submission | { name: string; url: string; size: number }): Promise<Offer>;
  /** What they last offered. Refuses if there is nothing. */
  pending(): Promise<Submission>;
  withdraw(): Promise<void>;
  /** Saves what they last offered if it still reads as `token` says, and otherwise gives how it reads now. */
  save(token: string): Promise<{ saved: Brew[] } | Offer>;
  /** Refuses unless the user may change them all. */
  remove(brews: readonly Brew[]): Promise<void>;
}
