import { parse } from 'dotenv';
import { expect, vi } from 'vitest';
import { readSettings, SETTING_NAMES } from '../../../src/cli/settings.ts';
import type { Runner } from './runner.ts';

/** Blank, so that neither the environment nor a `.env` shows through. */
export function clearSettings(): void {
  for (const name of SETTING_NAMES) vi.stubEnv(name, '');
}

/** Lines of `.env`. They are read, and nothing is started with them. */
export const settings: Runner = {
  claims: ({ language, text }) => ['ini', 'dotenv'].includes(language) && !/^\[/m.test(text),
  run({ text }, { blocks }) {
    expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(parse(text))));
    const above = blocks.slice(0, blocks.findIndex((block) => block.text === text) + 1).filter(settings.claims);
    clearSettings();
    try {
      for (const [name, value] of above.flatMap((block) => Object.entries(parse(block.text)))) vi.stubEnv(name, value);
      readSettings();
    } finally {
      vi.unstubAllEnvs();
    }
  },
};
