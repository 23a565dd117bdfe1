import type { z } from 'zod';

const refusals = {
  unauthorised: [401, 0, '401: Unauthorized'],
  noSuchRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyPins: [400, 30003, 'Maximum number of pins reached (250)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  unavailable: [503, 0, '503: Service Unavailable'],
  threadLocked: [403, 160005, 'Thread is locked'],
} as const;

interface FieldFault {
  path: readonly PropertyKey[];
  message: string;
}

/** A request refused as Discord would refuse it. */
export class Rejection extends Error {
  readonly status: number;
  readonly code: number;
  readonly #summary: string;

  constructor(
    kind: keyof typeof refusals,
    private readonly fields: readonly FieldFault[] = [],
  ) {
    const [status, code, summary] = refusals[kind];
    super([summary, ...fields.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`)].join('; '));
    this.status = status;
    this.code = code;
    this.#summary = summary;
  }

  toJSON(): object {
    return { code: this.code, message: this.#summary, errors: this.fields.length > 0 ? nest(this.fields) : undefined };
  }
}

function nest(faults: readonly FieldFault[]): object {
  const keys = new Set(faults.map(({ path }) => path[0]));
  return Object.fromEntries(
    Array.from(keys, (key) => {
      const here = faults.filter(({ path }) => path[0] === key);
      return key === undefined
        ? ['_errors', here.map(({ message }) => ({ code: 'BASE_TYPE_INVALID', message }))]
        : [key, nest(here.map(({ path, message }) => ({ path: path.slice(1), message })))];
    }),
  );
}

export function invalidField(path: string, message: string): Rejection {
  return new Rejection('invalidBody', [{ path: path.split('.'), message }]);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw new Rejection('invalidBody', result.error.issues);
  return result.data;
}
