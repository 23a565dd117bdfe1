import { describe, expect, it, vi } from 'vitest';
import { must } from '../adventure/support.ts';
import type { Table } from '../support/channel.ts';
import { CHANNEL_POST, inTheVault, NOT_DEFERRAL, REPLY, refused, told, type } from './support.ts';

/** Has a private answer deferred, behind a post that hangs, and lets it go once `meanwhile` has happened. */
async function deferred(table: Table, meanwhile: (interaction: ReturnType<typeof type>) => void) {
  const end = table.discord.rest.mishaps.add({ route: CHANNEL_POST, delayMs: Infinity });
  type(table, 'gm', '/ref narrate First');
  const interaction = type(table, 'ana', '/sheet');
  await interaction.done;
  meanwhile(interaction);
  end();
  await table.session.perform();
}

describe.concurrent('a private answer', () => {
  it('never reaches the channel, whichever of its requests fail and however', async () => {
    await using table = await inTheVault();
    const from = table.history.length;
    for (const status of [400, 500])
      for (const afterEffect of [false, true])
        for (const times of [1, 2, 3]) {
          const end = table.discord.rest.mishaps.add({ route: /interactions|webhooks/, status, afterEffect, times });
          type(table, 'ana', '/sheet');
          await table.discord.gateway.flush();
          await table.session.perform();
          end();
        }
    const seen = table.history.slice(from);
    expect(seen.length).toBeGreaterThan(0);
    expect(seen.filter(({ to }) => to !== 'ana')).toEqual([]);
    table.session.takeFaults();
  });

  it('whose token has expired is dropped', async () => {
    await using table = await inTheVault();
    await deferred(table, () => table.discord.clock.advance(16 * 60_000));
    await refused(table, 50027, 'wait 1m');
    expect(table.history.at(-1)?.text).toContain('First');
  });

  it('whose placeholder was dismissed comes as a private follow-up', async () => {
    await using table = await inTheVault();
    await deferred(table, ({ original }) => table.discord.messages.delete(must(original)));
    await refused(table, 10008, 'wait 1m');
    expect(table.history.at(-1)).toMatchObject({ to: 'ana', text: expect.stringContaining('Ilse') });
  });

  it('is not written over the public reply to an earlier copy of its interaction', async () => {
    await using table = await inTheVault();
    const { discord } = table;
    const said = type(table, 'ana', '/roll d6');
    await said.done;
    // The copy asks for something private, waits behind a hung post, and cannot tell whether its deferral was taken.
    const end = discord.rest.mishaps.add({ route: CHANNEL_POST, delayMs: Infinity });
    await type(table, 'gm', '/ref narrate First').done;
    discord.rest.mishaps.add({ route: REPLY, status: 500, times: 1 });
    discord.deliver({ ...said, data: { ...said.data, name: 'sheet', options: [] } });
    await vi.waitFor(() => expect(discord.rest.rejected).toHaveLength(1), { timeout: 10_000 });
    end();
    await table.session.perform();
    expect(said.original?.editedAt).toBeUndefined();
    await refused(table, 40060, 'wait 1m');
  });

  it('that is rejected after its command was saved says so, and the post still goes', async () => {
    await using table = await inTheVault();
    table.discord.rest.mishaps.add({ route: REPLY, body: NOT_DEFERRAL, status: 400, times: 1 });
    expect((await table.play('gm: /ref narrate First')).to('gm').text).toContain('That is done and saved');
    expect(told(table)).toEqual(['First']);
  });
});
