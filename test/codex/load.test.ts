import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkEntries } from '../../src/codex/check.ts';
import { type Fault, formatFault } from '../../src/codex/fault.ts';
import { entryFiles } from '../../src/codex/files.ts';
import { contentVersion, loadCatalogue } from '../../src/codex/load.ts';
import { CONTENT_ROOT } from '../../src/codex/shipped.ts';
import { InputError } from '../../src/input-error.ts';
import { catalogue } from '../support/catalogue.ts';
import { characterClass, entry, folderOf, monster, spell } from './support.ts';

describe('the shipped catalogue', () => {
  it('has no faults', () => {
    expect(checkEntries(entryFiles(CONTENT_ROOT)).faults.map(formatFault)).toEqual([]);
  });

  it('is frozen all the way down', () => {
    expect(() => catalogue.monsters.get('troll').attacks[0]?.pop()).toThrow(TypeError);
  });
});

describe('a folder of content', () => {
  const spark = spell('Spark', '*1st-level arcane* (Magic-user)');

  it('goes on top, each kind told by its folder or its fields', async () => {
    const loaded = await loadCatalogue(
      folderOf({
        'Monsters/marsh/Bog_Wolf.MD': monster(),
        'spark.md': spark,
        'warden.md': characterClass(),
        'items/pebble.md': '# Pebble',
        'all.md': '# Spells\n\n- [Spark](spark.md)\n- [Light](light.md)',
        'README.md': 'My things.',
        'adventures/crypt.md': '# Crypt',
      }),
    );
    const added = [
      loaded.monsters.get('bog-wolf'),
      loaded.spells.get('spark'),
      loaded.classes.get('warden'),
      loaded.items.get('pebble'),
    ];
    expect(added.map(({ name }) => name)).toEqual(['Bog wolf', 'Spark', 'Warden', 'Pebble']);
    expect(loaded.monsters.get('troll')).toBe(catalogue.monsters.get('troll'));
    expect(contentVersion(loaded)).not.toBe(contentVersion(catalogue));
    expect(contentVersion(await loadCatalogue(folderOf({})))).toBe(contentVersion(catalogue));
  });

  it('may not replace a shipped entry', async () => {
    const loading = loadCatalogue(folderOf({ 'troll.md': monster() }));
    await expect(loading).rejects.toThrow(InputError);
    await expect(loading).rejects.toThrow(/troll\.md:1: error: Duplicate monster id “troll”/);
  });

  it('loses only its bad files, and what depends on them, when faults are reported', async () => {
    const root = folderOf({
      'a/spark.md': spark,
      'b/spark.md': spark,
      'empty.md': '',
      'fang.md': entry('Fang', { Kind: 'Magic weapon', Base: 'Tusk' }),
      'tusk.md': entry('Tusk', { Kind: 'Weapon', Damage: 'lots' }),
    });
    const faults: Fault[] = [];
    const loaded = await loadCatalogue(root, (fault) => faults.push(fault));
    expect(faults.map(({ file }) => file)).toEqual(
      ['b/spark.md', 'empty.md', 'fang.md', 'tusk.md'].map((name) => join(root, name)),
    );
    expect([loaded.spells.find('spark')?.name, loaded.items.find('fang')]).toEqual(['Spark', undefined]);
  });

  it('must exist', async () => {
    await expect(loadCatalogue(join(folderOf({}), 'absent'))).rejects.toThrow(/There is no file or folder/);
  });
});
