import { LRUCache } from 'lru-cache';
import { type Setting, settingSchema } from '../crawl/dungeon/adventure.ts';
import { type Level, levelSchema } from '../crawl/dungeon/level.ts';
import { worldOf } from '../crawl/open-play.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Store, StoredGame } from '../store/store.ts';
import { type Asker, type Sitting, sitDown } from '../table/sitting.ts';
import { readSnapshot } from '../table/state.ts';

/** Characters of stored text. A level takes some thirty times that in memory, once it is laid out. */
const CACHED = 3_000_000;

/** Versions never change, so each is parsed once and shared by every game that refers to it. */
class Versions<T extends object> {
  readonly #cache = new LRUCache<string, T>({ maxSize: CACHED });

  constructor(
    private readonly store: Store,
    private readonly parse: (json: unknown) => T,
  ) {}

  async get(hash: string): Promise<T> {
    const cached = this.#cache.get(hash);
    if (cached) return cached;
    const body = (await this.store.versions([hash])).get(hash);
    if (body === undefined) throw new Error(`The database has lost version ${hash}.`);
    const version = this.parse(JSON.parse(body));
    this.#cache.set(hash, version, { size: Math.min(body.length, CACHED) });
    return version;
  }
}

/** Opens stored games. */
export class Games {
  readonly #settings: Versions<Setting>;
  readonly #levels: Versions<Level>;

  constructor(
    store: Store,
    private readonly catalogue: Catalogue,
  ) {
    this.#settings = new Versions(store, settingSchema.parse);
    this.#levels = new Versions(store, levelSchema.parse);
  }

  /** A freshly parsed copy, which nobody else shares. */
  async open({ snapshot }: StoredGame, asker: Asker): Promise<Sitting> {
    const table = readSnapshot(snapshot);
    const setting = await this.#settings.get(table.game.setting);
    const levels = await Promise.all(Object.values(table.game.levels).map((hash) => this.#levels.get(hash)));
    return sitDown(table, worldOf(this.catalogue, setting, levels), asker);
  }
}
