import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { transform } from 'esbuild';
import { expect } from 'vitest';
import { packagePath } from '../../../src/package-root.ts';
import { openChannel } from '../../support/channel.ts';
import { expectShown, type Runner } from './runner.ts';

/** Part of a file of the repository. */
export const excerpt: Runner = {
  claims: ({ attributes }) => !!attributes.from,
  run: ({ text, attributes }) =>
    expectShown(text.replaceAll('// …', '…').split('\n'), readFileSync(packagePath(attributes.from), 'utf8')),
};

/** The body of a scenario test. */
export const scenario: Runner = {
  claims: ({ language, text }) => language === 'ts' && text.includes('openChannel('),
  async run({ text }) {
    const { code } = await transform(`async (openChannel, expect) => {${text}}`, { loader: 'ts', target: 'node20' });
    await runInThisContext(`{${code}}`)(openChannel, expect);
  },
};

/** A line of the log. Its ids and times vary, so a real one must have the same fields and words. */
export const logLine: Runner = {
  claims: ({ language, text }) => language === 'json' && text.startsWith('{"level"'),
  async run({ text }, desk) {
    const channel = await desk.channel();
    await channel.play('ana: /game start\nana: /join name:Ilse class:fighter\nana: /go nowhere');
    const { level, command, outcome, why, msg, ...varying } = JSON.parse(text);
    const real = channel.log.at(-1);
    expect(real).toMatchObject({ level, command, outcome, why, msg });
    expect(Object.keys(real)).toEqual(expect.arrayContaining(Object.keys(varying)));
  },
};
