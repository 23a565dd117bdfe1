import { describe, expect, it, vi } from 'vitest';
import { Sheet } from '../../src/render/map/sheet.ts';
import { openDatabase } from '../../src/store/open.ts';
import { CHANNEL_POST, inTheVault, refused, told } from './support.ts';

const LOGGED = 'A post cannot be shown';

describe.concurrent('a post that Discord rejects', () => {
  it('for its map goes without the map', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: /POST/, body: /map\.png/, status: 400 });
    const posts = await refused(table, LOGGED, 'ana: /go east');
    expect(posts).toMatchObject([
      { to: 'channel', files: [], text: expect.stringContaining('The map could not be shown.') },
    ]);
    expect(posts.text).toContain('Gallery');
    expect(posts.buttons).not.toEqual([]);
  });

  it('for its buttons goes as text', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: CHANNEL_POST, body: /custom_id/, status: 400 });
    const posts = await refused(table, LOGGED, 'gm: /ref narrate First');
    expect(posts.public).toMatchObject([
      { buttons: [], text: expect.stringMatching(/Use \/look for the buttons.*First/s) },
    ]);
  });

  it('for its text leaves a notice, and the next post follows', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: /POST/, body: /First/, status: 400 });
    const posts = await refused(table, LOGGED, 'ana: /say First', 'bo: /say Second');
    expect(posts.map(({ text }) => /could not be shown|Second/.exec(text)?.[0])).toEqual([
      'could not be shown',
      'Second',
    ]);
  });

  it('in every form is parked and not lost', async () => {
    await using table = await inTheVault();
    const end = table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 400 });
    expect((await refused(table, LOGGED, 'gm: /ref narrate First')).text).toContain('rejects even the plainest post');
    end();
    await table.play('ana: /say Second');
    expect(told(table)).toEqual(['First', 'Second']);
  });
});

it('a waiting post that cannot be read leaves a notice, and the next follows', async () => {
  await using table = await inTheVault();
  const end = table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 500 });
  await table.play('gm: /ref narrate First', 'ana: /say Second');
  end();
  const { client } = await openDatabase(table.databaseUrl);
  await client.post.updateMany({ where: { body: { contains: 'First' } }, data: { body: '{' } });
  await client.$disconnect();
  expect((await refused(table, LOGGED, 'wait 5m')).text).toMatch(/This post could not be shown.*Second/s);
});

it('a post whose map cannot be drawn goes without it', async () => {
  await using table = await inTheVault();
  using _ = vi.spyOn(Sheet.prototype, 'drawPage').mockImplementation(() => {
    throw new Error('out of memory');
  });
  expect(await refused(table, LOGGED, 'ana: /go east')).toMatchObject([
    { to: 'channel', files: [], text: expect.stringMatching(/The map could not be shown.*Gallery/s) },
  ]);
});
