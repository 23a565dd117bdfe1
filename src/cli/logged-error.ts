// An error's message and most of its fields may quote a token, a seed, a password or a user: a failed request holds its
// address and body, a query its arguments, a parser its input. So the log gets only what is listed here.

const MOST_CAUSES = 4;
const MOST_ISSUES = 10;

/** Filled by libraries from fixed lists, such as Discord's error codes and SQL states. */
const CODES = ['code', 'status', 'method', 'syscall', 'kind', 'originalCode', 'trouble'];
const FRAME = /^\s+at (.+(?::\d+:\d+\)?|\(<anonymous>\)|\(index \d+\)))$/;

export interface LoggedError {
  type: string;
  /** Where it was thrown, innermost first. */
  at?: string[];
  issues?: unknown[];
  cause?: LoggedError;
}

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function codesOf(error: Fields): Fields {
  const isCode = (value: unknown): boolean =>
    typeof value === 'number' || (typeof value === 'string' && /^\w{1,40}$/.test(value));
  return Object.fromEntries(CODES.filter((name) => isCode(error[name])).map((name) => [name, error[name]]));
}

function framesOf({ stack, message }: Fields): string[] | undefined {
  if (typeof stack !== 'string') return undefined;
  // A stack starts with the message, whose lines could pass for frames.
  const lines = stack.replace(String(message), '').split('\n');
  return lines.flatMap((line) => FRAME.exec(line)?.[1] ?? []);
}

export function loggedError(error: unknown, causes = MOST_CAUSES): LoggedError {
  if (!isFields(error)) return { type: typeof error };
  const { issues, cause } = error;
  return {
    type: error.constructor?.name ?? 'Object',
    ...codesOf(error),
    at: framesOf(error),
    issues: Array.isArray(issues) ? issues.slice(0, MOST_ISSUES).filter(isFields).map(codesOf) : undefined,
    cause: cause !== undefined && causes > 0 ? loggedError(cause, causes - 1) : undefined,
  };
}
