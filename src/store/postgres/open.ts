import { PrismaPg } from '@prisma/adapter-pg';
import { Client, type ClientConfig, Pool } from 'pg';
import { InputError } from '../../input-error.ts';
import { clientOptions, type Database } from '../database.ts';
import { PrismaClient } from '../generated/postgresql/client.ts';
import { type Migration, migrationScript, pendingMigrations, shippedMigrations } from '../migrations.ts';
import { AdvisoryClaims } from './claims.ts';
import { pooledConnection } from './connection.ts';

const POOL_SIZE = 10;

/** Past these, in milliseconds, the server counts as lost. */
const PATIENCE = { connectionTimeoutMillis: 10_000, query_timeout: 30_000 };

/** Opens the database, which must exist, and brings it up to date. */
export async function openPostgres(url: URL, migrations = shippedMigrations('postgresql')): Promise<Database> {
  // Without the user or the query, either of which may hold a password.
  const location = `${url.protocol}//${url.host}${url.pathname}`;
  const config = { connectionString: url.href, application_name: 'delvepost', keepAlive: true, ...PATIENCE };
  await migrate(config, migrations, location).catch((cause: Error) => {
    if (cause instanceof InputError) throw cause;
    const why = cause instanceof AggregateError ? cause.errors[0].message : cause.message;
    throw new InputError(`The database at ${location} cannot be opened: ${why}.`, { cause });
  });

  // The server ends a transaction that a stalled process has left open, lest it hold up the others.
  const pool = new Pool({ ...config, max: POOL_SIZE, idle_in_transaction_session_timeout: PATIENCE.query_timeout });
  // After a timeout a connection can come back in the middle of a transaction, which its next user must not commit.
  pool.on('release', (_error, client) => client.getTransactionStatus() === 'I' || void client.end());
  const claims = new AdvisoryClaims(config);
  const connection = pooledConnection(await new PrismaPg(pool).connect(), async () => {
    await Promise.all([claims.close(), pool.end()]);
  });
  const client = new PrismaClient(clientOptions(connection));
  await client.$connect();
  return { location, client: client as unknown as Database['client'], connection, claims };
}

/** Processes that start together take turns, and all but the first find nothing to do. */
async function migrate(config: ClientConfig, migrations: Migration[], location: string): Promise<void> {
  // Its queries fail too when the connection does.
  const session = new Client({ ...config, query_timeout: undefined }).on('error', () => {});
  try {
    await session.connect();
    await session.query(`SELECT pg_advisory_lock(hashtextextended('migrations', 0))`);
    const { rows } = await session.query(`SHOW server_encoding`);
    if (rows[0].server_encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
    for (const migration of pendingMigrations(migrations, await appliedMigrations(session), location))
      await session.query(migrationScript('postgresql', migration));
  } finally {
    await session.end();
  }
}

async function appliedMigrations(session: Client): Promise<string[]> {
  const history = await session.query(`SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (history.rowCount === 0) return [];
  const { rows } = await session.query<{ name: string }>('SELECT "migration_name" AS "name" FROM "_prisma_migrations"');
  return rows.map(({ name }) => name);
}
