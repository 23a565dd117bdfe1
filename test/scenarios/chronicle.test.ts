import { toHtml } from 'hast-util-to-html';
import { toString as textIn } from 'hast-util-to-string';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../src/codex/site/body.ts';
import { redact } from '../../src/codex/site/redact.ts';
import { Chronicle } from '../../src/render/chronicle.ts';
import { openChannel, type Table } from '../support/channel.ts';
import { exported } from './records-support.ts';
import { files, IN_THE_VAULT, stored } from './support.ts';

const story = async (table: Table, options = '') => String(await exported(table, 'cy', `chronicle:true ${options}`));

describe('the chronicle', () => {
  test('is offered to a player who may not export, and the channel is not disturbed', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'ana: /game export');
    expect(await table.play('ana: [The story so far]')).toMatchObject([
      { to: 'ana', files: [{ name: 'the-vault-chronicle.md' }] },
    ]);
    expect(await story(table)).toMatch(/^# The chronicle of The Vault\n.*Ilse.*\n## Expedition 1\n.*\n### Lobby/s);
  });

  test('is unchanged by secrets and by what is undone, and outlasts its game', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const before = await story(table);
    await table.play(`gm: /ref whisper Ilse words:"Bram is a doppelganger"
      gm: /ref flag plot value:thickens
      gm: /stock level 1
      ana: /roll 1d20 secret:true`);
    expect(await story(table)).toBe(before);
    await table.play('ana: /take', 'bo: /say Greedy');
    expect(await story(table)).toContain('gem');
    await table.play('gm: /ref undo confirm:true', 'gm: /game end', 'gm: [End the game]');
    expect(await story(table)).toBe(`${before}\n**Bram:** “Greedy”\n\n*Here the story ends.*\n`);
  });

  test('names no Discord user, and what users wrote is still text on the website', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'bo: /away', 'gm: /ref narrate The walls weep.');
    const [ana] = Object.keys((await stored(table)).seats);
    const words = '<b>Hi</b> <!-- &amp; ![x](y.png) **loud** `code` %% a %% | # ~~z~~';
    await table.play(`bo: /say words:"${words}"`, `bo: /say words:"Ask <@${ana}> in <#123456789012345678>"`);
    const text = await story(table);
    expect(text).not.toMatch(/\d{15}|<@/);
    const { body } = bodyOf(redact(text)?.text ?? '');
    expect(textIn(body).replaceAll('\u200b', '')).toContain(`Bram: “${words}”`);
    expect(textIn(body)).toMatch(/The walls weep.*Ask Ilse in/s);
    expect(toHtml(body)).not.toMatch(/<(?:b|img|code|s)\b|href/);
  });

  test('loses its beginning, and says so, when it is too long to send', () => {
    const chronicle = new Chronicle({ seats: {}, game: { party: [] } } as never);
    for (let revision = 1; revision <= 50; revision++) {
      const told = [{ to: 'everyone', event: { type: 'narrated', words: `Part ${revision}.` } } as const];
      chronicle.add({ revision, command: { type: 'narrate', options: {} }, told });
    }
    expect(Buffer.byteLength(chronicle.text(300))).toBeLessThanOrEqual(300);
    expect(chronicle.text(300)).toMatch(/too long to be included.*Part 50\./s);
  });
});
