import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { vi } from 'vitest';
import { createProgram } from '../../../src/cli/program.ts';
import { packagePath } from '../../../src/package-root.ts';
import { isElsewhere } from './elsewhere.ts';
import { expectShown, type Runner } from './runner.ts';
import { clearSettings } from './settings.ts';

const { scripts } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

export function checkNpmScript(line: string): void {
  if (!(line.split(' ')[2] in scripts)) throw new Error(`package.json has no script for “${line}”.`);
}

/** Runs a verb in this process, with none of the machine's settings, and gives what it printed on either stream. */
async function delvepost(words: string[], folder: string): Promise<string> {
  if (['start', 'sandbox'].includes(words[0])) throw new Error(`delvepost ${words[0]} never ends.`);
  if (words.some((word) => /(^|=)[/~]|\.\./.test(word))) throw new Error('An example must keep to its own folder.');
  let printed = '';
  const write = (text: unknown) => {
    printed += text;
    return true;
  };
  const print = (...parts: unknown[]) => void write(`${format(...parts)}\n`);
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(write),
    vi.spyOn(console, 'log').mockImplementation(print),
    vi.spyOn(console, 'error').mockImplementation(print),
  ];
  const home = process.cwd();
  clearSettings();
  process.chdir(folder);
  try {
    await createProgram().parseAsync(words, { from: 'user' });
    if (process.exitCode) throw new Error(`delvepost ${words.join(' ')} exited ${process.exitCode}:\n${printed}`);
    return printed;
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

/** Commands alone in an `sh` block, or after `$` with their output in a `console` one. No shell ever sees them. */
export const shell: Runner = {
  claims: ({ language }) => ['sh', 'console'].includes(language),
  async run({ language, text }, { folder }) {
    const joined = text.replace(/\\\n\s*/g, '');
    for (const step of language === 'sh' ? joined.split('\n') : joined.split(/^\$ /m)) {
      const [typed, ...shown] = step.split('\n');
      const line = typed.replace(/(^| +)#.*/, '');
      if (line.startsWith('npm run ')) checkNpmScript(line);
      if (line === '' || isElsewhere(line)) continue;
      const [program, ...words] = line.match(/(?<=")[^"\s][^"]*(?=")|[^"\s]+/g);
      if (program !== 'delvepost') throw new Error(`Nothing runs “${line}”. If nothing can, say why in elsewhere.ts.`);
      expectShown(shown, await delvepost(words, folder));
    }
  },
};
