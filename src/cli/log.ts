import { destination, type Logger, pino, stdSerializers } from 'pino';

/** JSON lines on standard error. A failed request's address and body are left out: they hold tokens and secrets. */
export function createLog(level: string): Logger {
  const redact = { paths: ['err.url', 'err.requestBody'], remove: true };
  return pino({ level, redact, serializers: { err: stdSerializers.err } }, destination({ fd: 2, sync: true }));
}
