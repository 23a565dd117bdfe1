import { config } from 'dotenv';
import { z } from 'zod';
import { InputError } from '../input-error.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const SHARDS_FORM = 'must be this process’s shards and the number in all, counting from 0, as in 0/2 or 4-7/16';

const shardsSchema = z
  .string()
  .regex(/^\d{1,4}(\s*-\s*\d{1,4})?\s*\/\s*\d{1,4}$/, SHARDS_FORM)
  .transform((text) => {
    const [[first = 0, last = first] = [], [count = 0] = []] = text
      .split('/')
      .map((part) => part.split('-').map(Number));
    return { ids: Array.from({ length: last - first + 1 }, (_, index) => first + index), count };
  })
  .refine(({ ids, count }) => ids.length > 0 && ids.every((id) => id < count), SHARDS_FORM);

const settingsSchema = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .regex(/^[!-~]+$/, 'must be the token alone, with no spaces in it')
      .optional(),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
      .optional(),
    DATABASE_URL: z.string().default('file:./data/delvepost.db'),
    SHARDS: shardsSchema.optional(),
    CONTENT_DIR: z.string().optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
  })
  .refine((env) => !env.SHARDS || /^postgres/i.test(env.DATABASE_URL), {
    path: ['SHARDS'],
    error: 'is for processes that share a PostgreSQL database, and DATABASE_URL names none',
  })
  .transform((env) => ({
    token: env.DISCORD_TOKEN,
    apiUrl: env.DISCORD_API_URL?.replace(/\/+$/, ''),
    databaseUrl: env.DATABASE_URL,
    shards: env.SHARDS,
    contentDir: env.CONTENT_DIR,
    logLevel: env.LOG_LEVEL,
  }));
export type Settings = z.infer<typeof settingsSchema>;

/** From the environment, and from `.env` in the working directory for whatever that leaves out. */
export function readSettings(): Settings {
  config({ quiet: true });
  // A line left blank in `.env` is a setting not made.
  const given = Object.entries(process.env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new InputError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
}
