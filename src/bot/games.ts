import { LRUCache } from 'lru-cache';
import { type Setting, settingSchema } from '../crawl/dungeon/adventure.ts';
import { type Level, levelSchema } from '../crawl/dungeon/level.ts';
import { worldOf } from '../crawl/open-play.ts';
import type { Version } from '../crawl/state/version.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Store, StoredGame } from '../store/store.ts';
import { adopt, type Brew, manifestOf } from '../table/homebrew.ts';
import { Library, type SavedGame } from '../table/saved.ts';
import { type Asker, type Sitting, sitDown } from '../table/sitting.ts';
import { readSnapshot, type Table } from '../table/state.ts';
import { Manifests } from './homebrew/manifests.ts';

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

  forget(): void {
    this.#cache.clear();
  }
}

/** A game that has yet to catch up with the manifest `source`. */
interface Behind {
  table: Table;
  setting: Setting;
  levels: Level[];
  source: string | undefined;
}

/** Opens stored games. */
export class Games {
  readonly manifests: Manifests;
  readonly #settings: Versions<Setting>;
  readonly #levels: Versions<Level>;

  constructor(
    store: Store,
    private readonly shipped: Catalogue,
  ) {
    this.manifests = new Manifests(store, shipped);
    this.#settings = new Versions(store, settingSchema.parse);
    this.#levels = new Versions(store, levelSchema.parse);
  }

  /**
   * A freshly parsed copy, which nobody else shares, caught up with its server's homebrew. `later` are the tables that an
   * undo will take characters from, whose homebrew it needs as well.
   */
  async open({ snapshot, homebrew }: StoredGame, asker: Asker, later: readonly Table[] = []): Promise<Sitting> {
    const table = readSnapshot(snapshot);
    const setting = await this.#settings.get(table.game.setting);
    const levels = await Promise.all(Object.values(table.game.levels).map((hash) => this.#levels.get(hash)));
    const source = homebrew ?? undefined;
    if (source !== table.homebrew?.source || later.some((one) => one.homebrew))
      return this.#catchUp({ table, setting, levels, source }, asker, later);
    const base = await this.manifests.catalogue(table.homebrew?.manifest);
    return sitDown(table, worldOf(base, setting, levels), asker);
  }

  /** Drops what is cached, once versions have been deleted or erased from. */
  forget(): void {
    for (const cache of [this.manifests, this.#settings, this.#levels]) cache.forget();
  }

  /** A game from a file. Of the homebrew that it comes with, it keeps only what it uses. */
  async openSaved({ table, versions }: SavedGame, source: string | undefined, asker: Asker): Promise<Sitting> {
    const sitting = new Library(this.shipped, versions).open({ ...table, homebrew: undefined }, asker);
    if (!table.homebrew && !source) return sitting;
    const { setting, levels } = sitting.play;
    return this.#catchUp({ table, setting, levels: [...levels.values()], source }, asker, [], versions);
  }

  async #catchUp(behind: Behind, asker: Asker, later: readonly Table[], unstored: Version[] = []): Promise<Sitting> {
    const { table, setting, levels, source } = behind;
    const tables = [table, ...later];
    const own = new Map<string, Brew>();
    for (const hash of new Set(tables.flatMap(({ homebrew }) => homebrew?.manifest ?? [])))
      for (const [one, brew] of (await this.manifests.get(hash, unstored)).brews) own.set(one, brew);
    const server = source ? (await this.manifests.get(source)).brews : new Map();
    const manifest = manifestOf(adopt(server, own, [tables, setting, levels]));
    const { catalogue } = await this.manifests.get(manifest.hash, [manifest, ...unstored]);
    table.homebrew = { manifest: manifest.hash, source };
    const sitting = sitDown(table, worldOf(catalogue, setting, levels), asker);
    sitting.play.versions.push(manifest);
    return { ...sitting, caughtUp: true };
  }
}
