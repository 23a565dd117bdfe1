import { describe, expect, it } from 'vitest';
import { everything } from '../../src/codex/search-filters.ts';
import { fit } from '../../src/render/fit.ts';
import { entryPage } from '../../src/render/players/lookup.ts';
import { characterClass, folderOf, monster, spell } from '../codex/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';
import { ARENA } from '../support/table.ts';

const SECRETS = `${ARENA}
## Monsters

### Gloamwing

It hangs above the door.

- **Armour class:** 6
- **Hit dice:** 4
- **Attacks:** 1 × bite (1d6)
- **Categories:** undead

## Items

### Gloamkey

It is cold to hold.

- **Kind:** Wonder
`;

describe('looking up', () => {
  it('needs no game, forgives a typo, and is private until shown', async () => {
    await using table = await openChannel();
    const found = await table.play('ana: /lookup trlol');
    expect(found.public).toEqual([]);
    expect(found.text).toContain('**AC** 4 [15] · **HD** 6+3');
    expect((await table.play('ana: [Show the table]')).public.text).toBe(found.text);
    expect((await table.play('ana: /lookup xyzzy share:true')).to('ana').text).toContain('Nothing in the codex');
  });

  it('answers a question with a list, in pages, whose entries open', async () => {
    await using table = await openChannel();
    expect((await table.play('ana: /lookup cleric spells level 2')).text).toContain('8 entries');
    expect((await table.play('ana: [Bless]')).text).toContain('Reversed: Blight');
    expect((await table.play('ana: /lookup magic-user spells')).text).toContain('72 entries · page 1 of 4');
    const last = await table.play('ana: [Next]', 'ana: [Next]', 'ana: [Next]');
    expect(last.at(-1)?.text).toContain('page 4 of 4');
    expect(last.at(-1)?.buttons).not.toContain('Next');
    expect((await table.play('ana: [Previous]')).text).toContain('page 3 of 4');
  });

  it('shows players the same whether or not an adventure has entries of its own', async () => {
    const seen = [];
    for (const adventure of [ARENA, SECRETS]) {
      await using table = await openChannel({ files: { 'a.md': adventure } });
      await table.play('gm: /game start file:@a.md seed:1');
      const asks = ['/lookup gloamwing', '/lookup "item:gloamkey"', '?/lookup gloam', '/lookup undead hd 3-5'];
      const posts = await table.play(
        ...asks.map((ask) => `ana: ${ask}`),
        'gm: /lookup undead hd 3-5',
        'gm: [Show the table]',
      );
      seen.push(posts.seenBy('ana'));
    }
    expect(seen[1]).toEqual(seen[0]);
  });

  it('lets the referee read an adventure’s own entry, and reveal it', async () => {
    await using table = await openChannel({ files: { 'a.md': SECRETS } });
    await table.play('gm: /game start file:@a.md');
    expect((await table.play('gm: ?/lookup gloam')).text).toMatch(/Gloamkey\s+Gloamwing/);
    expect((await table.play('gm: /lookup gloamwing')).to('gm').text).toContain('It hangs above the door.');
    expect((await table.play('gm: [Reveal to the table]')).public.text).toContain('It hangs above the door.');
  });

  it('fits each page of every shipped entry in one message, with no gaps in it', () => {
    const isFaulty = (found, page = 1) => {
      const message = entryPage(catalogue, found, { query: '', page }, false);
      const [first, ...more] = fit(message);
      if (more.length > 0 || /undefined|NaN|\bnull\b|\[object/.test(first?.text ?? 'undefined')) return true;
      return message.buttons.some(({ label }) => label === 'Next') && isFaulty(found, page + 1);
    };
    const faulty = everything(catalogue).filter((found) => isFaulty(found));
    expect(faulty.map(({ entry }) => entry.id)).toEqual([]);
  });
});

it('a monster, a spell and a class dropped into the content folder are looked up, spawned and joined', async () => {
  const contentDir = folderOf({
    'bog-wolf.md': monster(),
    'kindle.md': spell('Kindle', '*1st-level arcane* (Magic-user)'),
    'warden.md': characterClass(),
  });
  await using table = await openChannel({ contentDir });
  expect((await table.play('ana: /lookup bog wolf')).text).toContain('**AC** 6 [13]');
  expect((await table.play('ana: /lookup kindle')).text).toContain('Sparks fly.');
  expect((await table.play('ana: /lookup warden')).text).toContain('**Level 2:** 1,800 XP');
  await table.play('gm: /game start seed:7');
  const joined = await table.play('ana: /join name:Ilse', 'ana: [Warden]', 'ana: [Lawful]');
  expect(joined.public.text).toContain('**Ilse** the warden joins');
  expect(joined.to('ana').text).toContain('6 torches');
  const learned = await table.play(
    'bo: /join name:Bram class:fighter',
    'cy: /join class:magic-user',
    'cy: [Kindle]',
    'cy: [Surprise me]',
  );
  expect(learned.to('cy').text).toContain('**Spell book:** kindle');
  expect((await table.play('ana: /go dungeon', 'gm: /ref spawn bog wolf')).public.text).toMatch(/bog wolf/i);
});
