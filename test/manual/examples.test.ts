import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { folderOf } from '../codex/support.ts';
import { PAGES, type Page, readPage } from './pages.ts';
import { excerpt, logLine, scenario } from './runners/code.ts';
import { input, rules, statLines, wholeFile } from './runners/content.ts';
import { ELSEWHERE, elsewhere } from './runners/elsewhere.ts';
import { script } from './runners/script.ts';
import { settings } from './runners/settings.ts';
import { shell } from './runners/shell.ts';
import { type WatchedChannel, watchedChannel } from './watched-channel.ts';

const RUNNERS = [script, statLines, shell, settings, input, wholeFile, rules, excerpt, scenario, logLine, elsewhere];

/** Files that a page takes its reader to have already. */
const PROPS = {
  'docs/backups.md': { 'data/delvepost.db': readFileSync(packagePath('test/fixtures/format-1/delvepost.db')) },
};

/** Runs a page's examples from the top, in one folder and one channel. */
async function follow({ path, blocks }: Page): Promise<void> {
  const files = { ...PROPS[path] };
  for (const { attributes, text } of blocks) if (attributes.file) files[attributes.file] = text;
  let opened: Promise<WatchedChannel> | undefined;
  const desk = { folder: folderOf(files), blocks, channel: () => (opened ??= watchedChannel(files)) };
  try {
    for (const block of blocks) {
      try {
        const runner = RUNNERS.find(({ claims }) => claims(block));
        if (!runner) throw new Error('No runner claims this block.');
        await runner.run(block, desk);
      } catch (error) {
        throw new Error(`${path}:${block.line}: ${error.message}`, { cause: error });
      }
    }
  } finally {
    await (await opened)?.table.close();
  }
}

describe('the examples work', () => {
  for (const page of PAGES.filter(({ blocks }) => blocks.length > 0)) test(page.path, () => follow(page));
});

test('each example that is not run is still in the manual, and what covers it exists', () => {
  const examples = PAGES.flatMap(({ blocks }) => blocks).flatMap(({ text }) => [
    text,
    ...text.split('\n').map((line) => line.replace(/^\$ | +#.*/g, '')),
  ]);
  const stale = ELSEWHERE.filter(
    ({ example, coveredBy = '.' }) =>
      !examples.some((text) => example.test(text)) || !existsSync(packagePath(coveredBy)),
  );
  expect(stale).toEqual([]);
});

test.each([
  ['a block of no known kind', 'python', 'print(1)', /No runner claims/],
  ['an unmarked refusal', 'script', 'ana: /go north', /was refused/],
  ['a refusal that does not come', 'script', '# Refused\nana: /roll d6', /was not refused/],
  ['a private reply shown as public', 'script', 'ana: /lookup troll\n  │ Troll', /shows “Troll”/],
  ['output that is not printed', 'console', '$ delvepost codex classes\nBard', /shows “Bard”/],
  ['a command that fails', 'sh', 'delvepost check nothing.md', /no file or folder/],
  ['a command that nothing runs', 'sh', 'make', /Nothing runs/],
  ['a rule that does not exist', 'yaml in=monster', 'juggles: true', /faults/],
  ['a bad setting', 'ini', 'LOG_LEVEL=loud', /LOG_LEVEL must be/],
])('%s is caught', async (_, info, text, message) => {
  await expect(follow(readPage('a.md', `\`\`\`${info}\n${text}\n\`\`\``))).rejects.toThrow(message);
});
