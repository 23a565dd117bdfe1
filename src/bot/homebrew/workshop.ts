import { z } from 'zod';
import type { Offer, Shelved, Workshop } from '../../../commands/kit/workshop.ts';
import { HOMEBREW_LIMITS } from '../../codex/homebrew/limits.ts';
import { type Version, versionOf } from '../../crawl/state/version.ts';
import { type Submission, submissionSchema } from '../../importers/submission.ts';
import { InputError } from '../../input-error.ts';
import { type Brew, keyOf, manifestOf } from '../../table/homebrew.ts';
import { ReadingThread, sendable } from '../reading-thread.ts';
import type { Services } from '../services.ts';
import { download } from '../uploads.ts';
import type { Job, Result } from './thread.ts';

const thread = new ReadingThread<Job, Result>(new URL('thread', import.meta.url), { seconds: 30, megabytes: 512 });

const authorsSchema = z.record(z.string(), z.string());

/** A server's entries by key, as they stood at one revision. */
interface Shelves {
  revision: number;
  entries: Map<string, Shelved & { hash: string }>;
}

export interface Member {
  guildId: string;
  userId: string;
  /** Whether Discord lets them manage the server. */
  manager: boolean;
}

export class ServerWorkshop implements Workshop {
  constructor(
    private readonly services: Services,
    private readonly member: Member,
  ) {}

  async entries(): Promise<Shelved[]> {
    return [...(await this.#shelves()).entries.values()];
  }

  async offer(offered: Parameters<Workshop['offer']>[0]): Promise<Offer> {
    const given =
      'url' in offered
        ? { name: offered.name, bytes: await download(offered, HOMEBREW_LIMITS.upload, this.services.apiUrl) }
        : offered;
    const { submission, offer } = await this.#examine(given, await this.#shelves());
    await this.#keep(JSON.stringify(submission));
    return offer;
  }

  async pending(): Promise<Submission> {
    const body = await this.services.store.homebrew.submission(this.member.guildId, this.member.userId);
    if (!body) throw new InputError('That has been saved or cancelled already. Start again with /homebrew add.');
    return submissionSchema.parse(JSON.parse(body));
  }

  withdraw(): Promise<void> {
    return this.#keep(undefined);
  }

  async save(token: string): Promise<{ saved: Brew[] } | Offer> {
    const shelves = await this.#shelves();
    const { offer } = await this.#examine(await this.pending(), shelves);
    if (offer.token !== token || 'question' in offer) return offer;
    const saved = offer.candidates.map(({ brew }) => brew);
    const versions = saved.map((brew) => {
      const version = versionOf(brew);
      // A manager who mends an entry does not take it from its author.
      const author = shelves.entries.get(keyOf(brew))?.author ?? this.member.userId;
      shelves.entries.set(keyOf(brew), { brew, author, open: true, hash: version.hash });
      return version;
    });
    await this.#store(shelves, versions);
    await this.withdraw();
    return { saved };
  }

  async remove(brews: readonly Brew[]): Promise<void> {
    const shelves = await this.#shelves();
    for (const brew of brews) {
      if (shelves.entries.get(keyOf(brew))?.open === false)
        throw new InputError(`Only its author or a server manager can remove ${brew.entry.name}.`);
      shelves.entries.delete(keyOf(brew));
    }
    await this.#store(shelves, []);
  }

  async #shelves(): Promise<Shelves> {
    const { guildId, userId, manager } = this.member;
    const stored = await this.services.store.homebrew.of(guildId);
    if (!stored) return { revision: 0, entries: new Map() };
    const authors = authorsSchema.parse(JSON.parse(stored.authors));
    const { brews } = await this.services.games.manifests.get(stored.manifest);
    const entries = Array.from(brews, ([hash, brew]) => {
      const author = authors[keyOf(brew)] ?? '';
      return [keyOf(brew), { brew, hash, author, open: manager || author === userId }] as const;
    });
    return { revision: stored.revision, entries: new Map(entries) };
  }

  #examine(offered: Job['offered'], { entries }: Shelves): Promise<Result> {
    const present = [...entries.values()];
    return thread.read('name' in offered ? offered.name : 'That', {
      offered,
      content: sendable(this.services.catalogue),
      brews: present.map(({ brew }) => brew),
      locked: present.filter(({ open }) => !open).map(({ brew }) => keyOf(brew)),
      manager: this.member.manager,
    });
  }

  #keep(body: string | undefined): Promise<void> {
    return this.services.store.homebrew.setSubmission(this.member.guildId, this.member.userId, body);
  }

  async #store({ revision, entries }: Shelves, versions: Version[]): Promise<void> {
    const manifest = manifestOf(Array.from(entries.values(), ({ hash }) => hash));
    const authors = JSON.stringify(Object.fromEntries(Array.from(entries, ([key, { author }]) => [key, author])));
    const homebrew = { guildId: this.member.guildId, revision, manifest: manifest.hash, authors };
    if (!(await this.services.store.homebrew.change(homebrew, [...versions, manifest])))
      throw new InputError(
        'Someone changed this server’s homebrew at the same moment, so nothing was done. Try again.',
      );
  }
}
