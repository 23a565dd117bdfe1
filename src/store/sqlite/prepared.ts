import { PrismaLibSql } from '@prisma/adapter-libsql';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';

type Client = ReturnType<PrismaLibSql['createClient']>;

/** Several times as many as the store has, not counting lists of every length. */
const STATEMENTS_KEPT = 300;

interface Result {
  columns: string[];
  columnTypes: string[];
  rows: unknown[];
  rowsAffected: number;
}

/** As much of libsql's client as Prisma's adapter uses, when it is never asked for a transaction. */
class PreparingClient {
  readonly #db: Database.Database;
  readonly #statements = new LRUCache<string, (args: unknown[]) => Result>({ max: STATEMENTS_KEPT });

  constructor(file: string) {
    this.#db = new Database(file);
  }

  execute({ sql, args }: { sql: string; args: unknown[] }): Result {
    const run = this.#statements.get(sql) ?? this.#prepare(sql);
    // The driver takes no booleans.
    return run(args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg)));
  }

  /** Rolls back whatever the script leaves open. */
  executeMultiple(script: string): void {
    try {
      this.#db.exec(script);
    } finally {
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#statements.clear();
    this.#db.close();
  }

  #prepare(sql: string): (args: unknown[]) => Result {
    const statement = this.#db.prepare(sql).safeIntegers(true);
    const described = statement.columns();
    const shape = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? '') };
    if (described.length > 0) statement.raw(true);
    const run = (args: unknown[]): Result =>
      described.length > 0
        ? { ...shape, rows: statement.all(args), rowsAffected: 0 }
        : { ...shape, rows: [], rowsAffected: statement.run(args).changes };
    this.#statements.set(sql, run);
    return run;
  }
}

/** Prisma's adapter, preparing each statement once. The stock client does so on every call, which costs more than running it. */
export class PreparingLibSql extends PrismaLibSql {
  constructor(private readonly file: string) {
    super({ url: file });
  }

  override createClient(): Client {
    return new PreparingClient(this.file) as unknown as Client;
  }
}
