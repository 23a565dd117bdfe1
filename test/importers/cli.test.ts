import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { register } from '../../src/cli/import.ts';
import { adventureOf } from '../adventure/support.ts';
import { folderOf } from '../codex/support.ts';

const MAP = JSON.stringify({ title: 'Hole', rects: [{ x: 0, y: 0, w: 2, h: 2 }] });

async function run(...words: string[]) {
  const program = new Command();
  register(program);
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const err = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  await program.parseAsync(['import', ...words], { from: 'user' });
  return { out: out.mock.calls.join(''), err: err.mock.calls.join('\n') };
}

describe('delvepost import', () => {
  it('prints the adventure and nothing else, and reports apart from it', async () => {
    const { out, err } = await run(join(folderOf({ download: MAP }), 'download'));
    expect(adventureOf(out).title).toBe('Hole');
    expect(err).toMatch(/Read as a Watabou.*\nUnderstood: 1 level, 1 room, 1 entrance\.\nGuessed:\n.*no entrance/);
  });

  it('writes it to --out', async () => {
    const folder = folderOf({ 'a.json': MAP });
    expect((await run(join(folder, 'a.json'), '--out', join(folder, 'a.md'))).out).toBe('');
    expect(adventureOf(readFileSync(join(folder, 'a.md'), 'utf8')).title).toBe('Hole');
  });

  it.each([
    ['a file that is cut short', 'cut.json', 'a.md', /not valid JSON/],
    ['a file that is not there', 'none.json', 'a.md', /cannot be read/],
    ['to write over what it reads', 'a.json', 'a.json', /another name/],
    ['a folder that is not there', 'a.json', 'none/a.md', /cannot be written/],
  ])('refuses %s, and writes nothing', async (_, file, out, message) => {
    const folder = folderOf({ 'a.json': MAP, 'cut.json': MAP.slice(0, 40) });
    await expect(run(join(folder, file), '--out', join(folder, out))).rejects.toThrow(message);
    expect([existsSync(join(folder, 'a.md')), readFileSync(join(folder, 'a.json'), 'utf8')]).toEqual([false, MAP]);
  });
});
