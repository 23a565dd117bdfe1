import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, it, vi } from 'vitest';
import * as check from '../../src/cli/check.ts';
import * as codex from '../../src/cli/codex.ts';
import { CONTENT_ROOT } from '../../src/codex/shipped.ts';
import { folderOf, monster, spell } from './support.ts';

async function run(...words: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  for (const { register } of [check, codex]) register(program);
  const [out, err] = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')].map((spy) =>
    spy.mockImplementation(() => {}),
  );
  try {
    await program.parseAsync(words, { from: 'user' });
    return { out: out?.mock.calls.join('\n') ?? '', err: err?.mock.calls.join('\n'), code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

const ids = (json: string) => JSON.parse(json).map(({ id }: { id: string }) => id);

describe('delvepost check', () => {
  it('passes shipped files', async () => {
    expect(await run('check', join(CONTENT_ROOT, 'monsters/troll.md'))).toMatchObject({
      out: 'Checked 1 file: no faults.',
      code: 0,
    });
  });

  it('names every fault with its file, line and a suggestion', async () => {
    const root = folderOf({ 'a.md': monster({ Moral: '7' }, 'Fears the [troll](trol.md).'), 'troll.md': monster() });
    const { out, code } = await run('check', root);
    expect(code).toBe(1);
    expect(out.split('\n')).toEqual([
      `${join(root, 'a.md')}:8: error: Unknown field “Moral”. Did you mean “Morale”?`,
      `${join(root, 'a.md')}:10: error: Broken link: there is no file “trol.md”. Did you mean “troll”?`,
      expect.stringContaining('troll.md:1: error: Duplicate monster id'),
      'Checked 2 files: 3 errors, 0 warnings.',
    ]);
    expect(JSON.parse((await run('check', root, '--json')).out)[0]).toMatchObject({ line: 8, severity: 'error' });
  });
});

describe('delvepost codex', () => {
  it('prints monsters with the figures that outside tools rely on', async () => {
    const saves = { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 };
    expect(JSON.parse((await run('codex', 'monsters', '--name', 'troll', '--json')).out)).toMatchObject([
      {
        id: 'troll',
        name: 'Troll',
        automation: 'full',
        ac: 4,
        thac0: 13,
        morale: 10,
        xp: 650,
        hitDice: { count: 6, modifier: 3 },
        saves,
      },
    ]);
  });

  it('filters and sorts into a table', async () => {
    const { out } = await run('codex', 'monsters', '--category', 'Undead', '--hd', '3-5', '--sort', 'hd', '--reverse');
    expect(out.split('\n').map((line) => line.split(' ')[0])).toEqual(['NAME', 'Mummy', 'Wraith', 'Wight']);
  });

  it('lists a user’s folder instead, and reports its bad files', async () => {
    const root = folderOf({
      'magic-missile.md': spell('Magic Missile', '*1st-level evocation* (Sorcerer,Wizard)'),
      'zap.md': spell('Zap', '*Evocation cantrip* (Wizard)'),
      'hymn.md': spell('Hymn', '*2nd-level enchantment* (Bard)'),
      'torn.md': '#### Torn',
    });
    const { out, err, code } = await run(
      'codex',
      'spells',
      '--content',
      root,
      '--class',
      'WIZARD',
      '--sort',
      'level',
      '--json',
    );
    expect([ids(out), code]).toEqual([['zap', 'magic-missile'], 0]);
    expect(err).toContain('torn.md:1: error');
  });

  it.each([['spells --level high'], ['spells --hd 3'], ['items --kind hat'], ['items --sort colour']])(
    'refuses %s as wrong usage',
    (words) => expect(run('codex', ...words.split(' '))).rejects.toMatchObject({ exitCode: 2 }),
  );
});
