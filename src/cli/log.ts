import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { loggedError } from './logged-error.ts';

/** JSON lines, on standard error by default. An error goes in the field `err`, where it is stripped of all it might quote. */
export function createLog(level: string, to: DestinationStream = destination({ fd: 2, sync: true })): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: loggedError },
      hooks: {
        // Given no message, pino would use the error's own.
        logMethod(args, method) {
          if (typeof args[0] === 'object') args[1] ??= 'Something failed.';
          method.apply(this, args);
        },
      },
    },
    to,
  );
}

/** Node would print the whole of an error that nothing caught. */
export function logCrashes(log: Logger): void {
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The bot crashed.');
    process.exit(1);
  });
}
