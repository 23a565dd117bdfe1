import type { Logger } from 'pino';
import { InputError } from '../input-error.ts';
import { databaseFile, postgresUrl } from '../store/location.ts';
import { Backups } from '../store/sqlite/backups.ts';
import { BackupError } from '../store/sqlite/copy.ts';

const LOOK_EVERY = 3_600_000;

/** Backs a SQLite database up when it is due. PostgreSQL has its own tools. */
export class BackupRota {
  readonly #backups?: Backups;
  #nextLook = 0;

  constructor(
    databaseUrl: string,
    private readonly now: () => number,
    private readonly log: Logger,
  ) {
    if (!postgresUrl(databaseUrl)) this.#backups = new Backups(databaseFile(databaseUrl), now);
  }

  /** Throws if there can be no backup, which stops the migration. */
  readonly beforeMigrating = async (migration: string): Promise<void> => {
    const file = await this.#backups?.beforeMigration(migration).catch((error: unknown) => {
      if (!(error instanceof BackupError)) throw error;
      throw new InputError(`${error.message} It has not been migrated, since that is never done without a backup.`);
    });
    this.log.info({ file }, 'The database was backed up before a migration.');
  };

  /** Call it as often as you like. A failure is logged, and tried again in an hour. */
  async keepUp(): Promise<void> {
    if (!this.#backups || this.now() < this.#nextLook) return;
    this.#nextLook = this.now() + LOOK_EVERY;
    const failed = (message: string) => (error: unknown) =>
      this.log.error(error instanceof BackupError ? { reason: error.message } : { err: error }, message);
    const file = await this.#backups.daily().catch(failed('The daily backup failed.'));
    if (file) this.log.info({ file }, 'The database was backed up.');
    // Even if that leaves none, since users are promised it.
    await this.#backups.prune(this.#nextLook).catch(failed('Old backups could not be deleted.'));
  }
}
