import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../src/package-root.ts';
import type { StandIn } from '../../src/sandbox/discord/stand-in.ts';

/** `delvepost`, as it was last built. */
export const DELVEPOST = [process.execPath, packagePath('dist/src/cli/main.js')];

export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(5);
}

export function settingsFor({ token, apiUrl }: StandIn) {
  return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl };
}

/** A program that runs until it is stopped. It inherits none of the bot's settings. */
export class Running implements AsyncDisposable {
  /** All that it has printed, on either stream. */
  output = '';
  /** Its exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  readonly #child: ChildProcess;

  constructor([program, ...args]: readonly string[], cwd: string, settings: Record<string, string> = {}) {
    const { PATH, HOME } = process.env;
    this.#child = spawn(program, args, { cwd, env: { PATH, HOME, ...settings }, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.on('data', (text) => {
        this.output += text;
      });
    }
    this.ended = once(this.#child, 'close').then(([code, signal]) => code ?? signal);
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** Waits for it to print something, and fails if it ends first. */
  prints(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.output);
        if (match) resolve(match);
      };
      look();
      this.#child.stdout.on('data', look);
      this.ended.then((how) => reject(new Error(`It ended (${how}) without printing ${pattern}:\n${this.output}`)));
    });
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.#child.kill(signal);
    return this.ended;
  }

  /** Not with SIGKILL, which would orphan whatever it has started. */
  async [Symbol.asyncDispose]() {
    await this.stop();
  }
}
