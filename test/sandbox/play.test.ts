import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { InputError } from '../../src/input-error.ts';
import { playScript } from '../../src/sandbox/script/play.ts';
import { jsonLines, transcript } from '../../src/sandbox/script/transcript.ts';
import { toyBot } from './toy-bot.ts';

const folder = mkdtempSync(join(tmpdir(), 'play-test-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'note.txt'), 'Bones.');

async function play(script: string | Buffer, format = jsonLines) {
  const path = join(folder, 'script.txt');
  writeFileSync(path, script);
  const printed: string[] = [];
  await playScript(path, { launch: toyBot, format, write: (text) => printed.push(text) });
  return printed.join('');
}

const SCRIPT = '# A comment\nana: /remind\n\nbo: /read file:"@note.txt"\nwait 25h\n';

test('each message is a line of JSON that names the script line that caused it', async () => {
  const lines = (await play(SCRIPT)).trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { line: 2, to: 'channel' },
    { line: 4, to: 'bo', text: 'note.txt: Bones.' },
    { line: 5, to: 'channel', pings: ['ana'] },
  ]);
});

test('a script prints the same again, even saved with a BOM, CRLF and curly quotes', async () => {
  const saved = `\uFEFF${SCRIPT.replaceAll('\n', ' \r\n').replace(/"(.*)"/, '“$1”')}`;
  expect(await play(saved)).toBe(await play(SCRIPT));
});

test('the transcript reads as the channel', async () => {
  expect((await play(SCRIPT, transcript)).split('\n')).toEqual([
    'ana: /remind',
    '  │ Due 2030-01-02 12:01 UTC',
    '',
    'bo: /read file:"@note.txt"',
    '  ┆ (only bo sees this)',
    '  ┆ note.txt: Bones.',
    '',
    'wait 25h',
    '  │ @ana, your turn.',
    '  │ (notifies ana)',
    '',
    '',
  ]);
});

test.each([
  ['ana: /dance', 'Unknown command'],
  ['ana: /break long', 'Discord rejected'],
  ['ana: /break throw', 'The bot logged an error'],
  ['/say who am I', 'Expected "NAME: /command"'],
  ['channel: /say hello', '"channel" means everyone'],
  ['wait a bit', 'wait takes a time'],
  ['wait 400d', 'One wait lasts at most 366 days'],
])('%s is a fault that names its line', async (line, cause) => {
  const error = await play(`ana: /say hello\n\n${line}`).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(`script.txt, line 3: ${cause}`);
});

test('a script in another encoding is refused as such', async () => {
  await expect(play(Buffer.from(SCRIPT, 'utf16le'))).rejects.toThrow('UTF-8');
});
