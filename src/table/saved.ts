import { type Adventure, type Setting, settingSchema } from '../crawl/dungeon/adventure.ts';
import { type Level, levelSchema } from '../crawl/dungeon/level.ts';
import { worldOf } from '../crawl/open-play.ts';
import type { Version } from '../crawl/state/version.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { type Brew, type Homebrew, manifestSchema, readBrew, withBrews } from './homebrew.ts';
import { type Asker, type Sitting, sitDown } from './sitting.ts';
import type { Table } from './state.ts';

/** A table with the versions that it refers to: a game with no database. */
export interface SavedGame {
  table: Table;
  versions: Version[];
}

export function hashesOf({ game, homebrew }: Pick<Table, 'game' | 'homebrew'>): string[] {
  return [game.setting, ...Object.values(game.levels), ...(homebrew ? [homebrew.manifest] : [])];
}

/** The versions that a version refers to in turn, which only a manifest does. */
export function hashesWithin(body: string): string[] {
  return body.startsWith('{"brews":') ? manifestSchema.parse(JSON.parse(body)).brews : [];
}

/** Versions held in memory, and read just as the bot reads stored ones. */
export class Library {
  readonly #bodies = new Map<string, string>();
  readonly #settings = new Map<string, Setting>();
  readonly #levels = new Map<string, Level>();
  readonly #brews = new Map<string, Brew>();
  readonly #manifests = new Map<string, Homebrew>();

  constructor(
    private readonly shipped: Catalogue,
    versions: readonly Version[],
  ) {
    this.add(versions);
  }

  add(versions: readonly Version[]): void {
    for (const { hash, body } of versions) this.#bodies.set(hash, body);
  }

  open(table: Table, asker: Asker): Sitting {
    const setting = this.#parsed(this.#settings, table.game.setting, settingSchema.parse);
    const levels = Object.values(table.game.levels).map((hash) => this.#parsed(this.#levels, hash, levelSchema.parse));
    return sitDown(table, worldOf(this.homebrew(table)?.catalogue ?? this.shipped, setting, levels), asker);
  }

  homebrew({ homebrew }: Pick<Table, 'homebrew'>): Homebrew | undefined {
    if (!homebrew) return undefined;
    return this.#parsed(this.#manifests, homebrew.manifest, (json) => {
      const hashes = manifestSchema.parse(json).brews;
      const brews = new Map(hashes.map((hash) => [hash, this.#parsed(this.#brews, hash, readBrew)]));
      return { hash: homebrew.manifest, brews, catalogue: withBrews(this.shipped, brews.values()) };
    });
  }

  /** Checked but not reshaped, so that its parts hash as they did when it was first read. */
  adventure([setting = '', ...levels]: readonly string[]): Adventure {
    const adventure = { ...this.#json<Setting>(setting), levels: levels.map((hash) => this.#json<Level>(hash)) };
    settingSchema.extend({ levels: levelSchema.array() }).parse(adventure);
    return adventure;
  }

  #json<Value>(hash: string): Value {
    const body = this.#bodies.get(hash);
    if (body === undefined) throw new RangeError(`The version ${hash} is missing.`);
    return JSON.parse(body);
  }

  #parsed<Value>(cache: Map<string, Value>, hash: string, parse: (json: unknown) => Value): Value {
    const value = cache.get(hash) ?? parse(this.#json(hash));
    cache.set(hash, value);
    return value;
  }
}
