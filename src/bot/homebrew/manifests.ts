import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Version } from '../../crawl/state/version.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Store } from '../../store/store.ts';
import { type Brew, type Homebrew, manifestSchema, readBrew, withBrews } from '../../table/homebrew.ts';

/** Characters of stored text. */
const CACHED = 20_000_000;
/** Enough for the server that is being changed, in the same measure. */
const CACHED_BREWS = 6_000_000;
/** What a catalogue's indexes weigh, in the same measure. */
const OVERHEAD = 100_000;
/** Brews to a slice of work. */
const SLICE = 50;

interface ReadBrew {
  brew: Brew;
  size: number;
}

/** Manifests never change, so each is read once, and its catalogue is shared by a server and all its games. */
export class Manifests {
  readonly #cache = new LRUCache<string, Homebrew>({ maxSize: CACHED });
  /** A change to one entry makes a new manifest, whose other brews need not be read again. */
  readonly #brews = new LRUCache<string, ReadBrew>({ maxSize: CACHED_BREWS });

  constructor(
    private readonly store: Store,
    private readonly shipped: Catalogue,
  ) {}

  /** `unstored` are versions that are yet to be committed. */
  async get(hash: string, unstored: readonly Version[] = []): Promise<Homebrew> {
    const cached = this.#cache.get(hash);
    if (cached) return cached;
    const given = new Map(unstored.map((version) => [version.hash, version.body]));
    const { brews: hashes } = manifestSchema.parse(JSON.parse((await this.#bodies([hash], given)).get(hash) ?? ''));
    // In the manifest's order, which is the order that dice pick from.
    const brews = new Map<string, Brew>();
    let size = OVERHEAD;
    for (let at = 0; at < hashes.length; at += SLICE) {
      const slice = hashes.slice(at, at + SLICE);
      const known = new Map(slice.map((one) => [one, this.#brews.get(one)]));
      const bodies = await this.#bodies(
        slice.filter((one) => !known.get(one)),
        given,
      );
      for (const one of slice) {
        const read = known.get(one) ?? this.#read(one, bodies.get(one) ?? '');
        brews.set(one, read.brew);
        size += read.size;
      }
      await yieldToEventLoop();
    }
    const loaded = { hash, brews, catalogue: withBrews(this.shipped, brews.values()) };
    this.#cache.set(hash, loaded, { size: Math.min(size, CACHED) });
    return loaded;
  }

  async catalogue(hash: string | null | undefined): Promise<Catalogue> {
    return hash ? (await this.get(hash)).catalogue : this.shipped;
  }

  forget(): void {
    this.#cache.clear();
    this.#brews.clear();
  }

  #read(hash: string, body: string): ReadBrew {
    const read = { brew: readBrew(JSON.parse(body)), size: body.length };
    this.#brews.set(hash, read, { size: read.size });
    return read;
  }

  async #bodies(hashes: string[], given: ReadonlyMap<string, string>): Promise<Map<string, string>> {
    const stored = await this.store.versions(hashes.filter((hash) => !given.has(hash)));
    return new Map(
      hashes.map((hash) => {
        const body = given.get(hash) ?? stored.get(hash);
        if (body === undefined) throw new Error(`The database has lost version ${hash}.`);
        return [hash, body];
      }),
    );
  }
}
