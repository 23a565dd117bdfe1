import { describe, expect, it } from 'vitest';
import { must } from '../adventure/support.ts';
import type { Table } from '../support/channel.ts';
import { CHANNEL_POST, inTheVault, refused, requestsDuring } from './support.ts';

const EDIT = /PATCH \/channels/;

function card({ discord, channel }: Table) {
  return discord.messages.visible(channel).find(({ embeds }) => embeds[0]?.title?.startsWith('Status'));
}

const showsGallery = (table: Table) => JSON.stringify(must(card(table)).embeds).includes('Gallery');

describe.concurrent('a status card that is out of date', () => {
  it('is edited after a restart, and again if that fails', async () => {
    await using table = await inTheVault();
    await table.play('ana: /status', 'ana: /go east', 'restart');
    table.discord.rest.mishaps.add({ route: EDIT, status: 500, times: 1 });
    expect(await requestsDuring(table, () => table.play('wait 10m'), EDIT)).toBe(1);
    expect(showsGallery(table)).toBe(false);
    expect(await requestsDuring(table, () => table.play('wait 3h'), EDIT)).toBe(1);
    expect(showsGallery(table)).toBe(true);
  });

  it('does not run ahead of posts that are held up', async () => {
    await using table = await inTheVault();
    await table.play('ana: /status');
    const end = table.discord.rest.mishaps.add({ route: CHANNEL_POST, status: 500 });
    await table.play('gm: /ref narrate First', 'ana: /go east', 'wait 1h');
    expect(showsGallery(table)).toBe(false);
    end();
    await table.play('wait 2h');
    expect(showsGallery(table)).toBe(true);
  });

  it('and has been deleted is forgotten, until someone asks for another', async () => {
    await using table = await inTheVault();
    await table.play('ana: /status', 'ana: /go east');
    table.discord.messages.delete(must(card(table)));
    await refused(table, 10008, 'wait 1h');
    await table.play('wait 1h', 'ana: /status');
    expect(showsGallery(table)).toBe(true);
  });
});
