import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { BackupError, copyDatabase } from './copy.ts';

/** What is erased from the database lives on in its backups for this long, as /privacy says. */
export const BACKUP_DAYS = 7;

const DAY = 24 * 3_600_000;
const DAILY = 'daily';

/** After the database's own name. Unfinished copies match too, so that one left by a crash goes in its turn. */
const AUTOMATIC = /^-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|before-\w+)\.db(\.\w+\.partial.*)?$/;

interface Backup {
  path: string;
  at: number;
  occasion: string;
  whole: boolean;
}

/** The folder of backups beside a database. Their names say when and why each was made, and other files are left alone. */
export class Backups {
  readonly #folder: string;
  readonly #stem: string;

  constructor(
    private readonly database: string,
    private readonly now: () => number,
  ) {
    this.#folder = join(dirname(database), 'backups');
    this.#stem = basename(database, extname(database));
  }

  /** Gives the new backup's path, or nothing if today has had one. */
  async daily(): Promise<string | undefined> {
    const today = Math.floor(this.now() / DAY);
    const made = await this.#automatic();
    const done = made.some(({ at, occasion, whole }) => whole && occasion === DAILY && Math.floor(at / DAY) === today);
    return done ? undefined : this.#make(DAILY);
  }

  /** It replaces any from an earlier try, or a migration that failed at every restart would fill the disk. */
  async beforeMigration(migration: string): Promise<string> {
    const occasion = `before-${migration}`;
    const earlier = (await this.#automatic()).filter((backup) => backup.occasion === occasion);
    const path = this.#pathFor(occasion);
    if (!earlier.some((backup) => backup.path === path)) await this.#make(occasion, path);
    for (const backup of earlier) if (backup.path !== path) await rm(backup.path, { force: true });
    return path;
  }

  /** One that the host asked for, which is never pruned. */
  byHand(): Promise<string> {
    return this.#make('by-hand');
  }

  /** Deletes those that will have outstayed their days by `until`. */
  async prune(until: number): Promise<void> {
    for (const { path, at } of await this.#automatic())
      if (at + BACKUP_DAYS * DAY <= until) await rm(path, { force: true });
  }

  #pathFor(occasion: string): string {
    const time = new Date(this.now()).toISOString().replace(/:|\.\d+/g, '');
    return join(this.#folder, `${this.#stem}-${time}-${occasion}.db`);
  }

  async #make(occasion: string, path = this.#pathFor(occasion)): Promise<string> {
    // Not recursive: if the database's folder is missing so is the database, which the copy will say.
    await mkdir(this.#folder, { mode: 0o700 }).catch(({ code = '' }: NodeJS.ErrnoException) => {
      if (code !== 'EEXIST' && code !== 'ENOENT') throw new BackupError(this.database, path, code);
    });
    await copyDatabase(this.database, path);
    return path;
  }

  async #automatic(): Promise<Backup[]> {
    const names = await readdir(this.#folder).catch(({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'ENOENT' || code === 'ENOTDIR') return [];
      throw new BackupError(this.database, this.#folder, code ?? message);
    });
    return names.flatMap((name) => {
      const match = name.startsWith(this.#stem) && AUTOMATIC.exec(name.slice(this.#stem.length));
      if (!match) return [];
      const [, hour, minute, second, occasion = '', partial] = match;
      const at = Date.parse(`${hour}:${minute}:${second}Z`);
      return { path: join(this.#folder, name), at, occasion, whole: !partial };
    });
  }
}
