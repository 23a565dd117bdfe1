import { config } from 'dotenv';
import { z } from 'zod';
import { scaledLimits } from '../bot/limits/limits.ts';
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

const PORT_FORM = 'must be a port, from 1 to 65535';
const SCALE_FORM = 'must be a number above 0, such as 2 or 0.5, or off';

const scaleSchema = z.union(
  [z.stringbool({ truthy: [], falsy: ['off'] }), z.string().transform(Number).pipe(z.number().positive(SCALE_FORM))],
  SCALE_FORM,
);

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
      .optional(),
    HEALTH_PORT: z.coerce.number(PORT_FORM).int(PORT_FORM).min(1, PORT_FORM).max(65_535, PORT_FORM).optional(),
    HEALTH_HOST: z.string().default('127.0.0.1'),
    LIMIT_SCALE: scaleSchema.default(1),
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
    health: env.HEALTH_PORT === undefined ? undefined : { host: env.HEALTH_HOST, port: env.HEALTH_PORT },
    limits: typeof env.LIMIT_SCALE === 'number' ? scaledLimits(env.LIMIT_SCALE) : undefined,
  }));
export type Settings = z.infer<typeof settingsSchema>;
export const SETTING_NAMES = Object.keys(settingsSchema.in.shape);

/** From the environment, and from `.env` in the working directory for whatever that leaves out. */
export function readSettings(): Settings {
  config({ quiet: true });
  // A line left blank in `.env` is a setting not made.
  const given = Object.entries(process.env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new InputError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
}
