import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { digest, MANIFEST, writeSite } from '../../src/codex/site/output.ts';
import { folderOf } from '../codex/support.ts';
import { filesIn } from './support.ts';

const write = (out: string, files: Record<string, string>) => writeSite(out, new Map(Object.entries(files)), () => {});

describe('writing a site', () => {
  it('replaces and removes its own files, and no others', () => {
    const out = folderOf({ CNAME: 'mine', 'same.html': 'same' });
    write(out, { 'index.html': 'one', 'plot/old.html': 'old', 'same.html': 'same' });
    write(out, { 'index.html': 'two' });
    expect(filesIn(out)).toEqual({
      CNAME: 'mine',
      'same.html': 'same',
      'index.html': 'two',
      [MANIFEST]: `${digest('two')} index.html\n`,
    });
    expect(existsSync(join(out, 'plot'))).toBe(false);
  });

  it('writes nothing if a file of the user’s is in the way', () => {
    const out = folderOf({ 'index.html': 'mine' });
    expect(() => write(out, { 'a.html': 'a', 'index.html': 'site' })).toThrow(/Nothing was written.*index\.html/s);
    expect(filesIn(out)).toEqual({ 'index.html': 'mine' });
  });

  it('treats a file that has been edited as the user’s, and goes on saying so', () => {
    const out = folderOf({});
    write(out, { 'a.html': 'a', 'b.html': 'b' });
    writeFileSync(join(out, 'a.html'), 'edited');
    expect(() => write(out, { 'a.html': 'new' })).toThrow('a.html');
    for (const _ of [1, 2]) expect(write(out, { 'b.html': 'b' })).toEqual([join(out, 'a.html')]);
    expect(filesIn(out)['a.html']).toBe('edited');
  });

  it('is never led out of the folder', () => {
    const root = folderOf({ 'theirs/a.html': 'a', 'out/keep': '' });
    const out = join(root, 'out');
    symlinkSync(join(root, 'theirs'), join(out, 'lore'));
    expect(() => write(out, { 'lore/b.html': 'b' })).toThrow('Nothing was written');
    writeFileSync(join(out, MANIFEST), `${digest('a')} lore/a.html\n`);
    write(out, { 'index.html': '' });
    writeFileSync(join(out, MANIFEST), `${digest('a')} ../theirs/a.html\n`);
    expect(() => write(out, { 'index.html': '' })).toThrow('damaged');
    expect(filesIn(join(root, 'theirs'))).toEqual({ 'a.html': 'a' });
  });
});
