import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { files, IN_THE_VAULT, stored, VAULT } from './support.ts';

const GATE = '{Needs: new item bronze key, Refusal: The hand stays shut., Success: The hand opens.}';

describe('/dungeon key, edit and gate', () => {
  it('previews text, changes nothing until it is saved, and saves after a restart', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const { revision } = await stored(table);
    const preview = await table.play(
      'gm: /dungeon key 2',
      'gm: {Read aloud: "Portraits.\\n\\nAll blink.", Notes: Spyholes.}',
    );
    expect(preview.text).toMatch(/Players will see.*Portraits\.\n\nAll blink\..*For you alone.*Spyholes/s);
    expect((await stored(table)).revision).toBe(revision);

    expect((await table.play('restart', 'gm: [Save]')).public).toEqual([]);
    const { text } = await table.play('ana: /open door');
    expect(text).toContain('All blink.');
    expect(text).not.toContain('Spyholes');
  });

  it('keeps what was typed when some of it cannot be read', async () => {
    await using table = await openChannel({ files });
    const slip = await table.play(IN_THE_VAULT, 'gm: /dungeon edit 2', 'gm: {Monsters: 2 goblinz, Treasure: 75 gp}');
    expect(slip.text).toContain('“2 goblinz” cannot be read');
    expect((await table.play('gm: [Change]')).text).toContain('75 gp');
    await table.play('gm: {Monsters: 2 goblins, Stance: friendly}', 'gm: [Save]');
    expect((await table.play('ana: /open door')).text).toMatch(/2 goblins.*75 gp/s);
    expect((await table.play('gm: /dungeon edit 2')).text).toContain('its contents are settled');
  });

  it('does not save over a change made since the preview', async () => {
    const stocked = VAULT.replace('### 2. Gallery', '### 2. Gallery\n\n```rules\nencounter: { monsters: goblin }\n```');
    await using table = await openChannel({ files: { ...files, 'stocked.md': stocked } });
    await table.play(IN_THE_VAULT, 'gm: /dungeon edit 2', 'gm: {Treasure: 75 gp}');
    // The bot keeps one draft for each user, so the other change comes by file.
    await table.play('gm: /dungeon import file:@stocked.md mode:replace');
    expect((await table.play('gm: [Save]')).text).toContain('changed since the preview');
  });

  it('puts a gate on a door, with a key of its own and both beats', async () => {
    await using table = await openChannel({ files });
    const preview = await table.play(IN_THE_VAULT, 'gm: /dungeon gate', `gm: ${GATE}`);
    expect(preview.to('gm').text).toMatch(/stays shut.*hand opens.*No room's treasure has one/s);
    await table.play('gm: [Save]');
    const refused = await table.play('ana: /open door');
    expect(refused.public.text).toContain('The hand stays shut.');
    expect(refused.text).not.toContain('bronze');
    expect((await table.play('gm: /ref give bronze key', 'ana: /open door')).text).toContain('The hand opens.');
  });

  it('puts in a special that players can use once', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /dungeon edit 2', 'gm: {Special: hatch}', 'gm: [Save]', 'ana: /open door');
    const posts = await table.play('ana: [Knock at the hatch]');
    expect(posts.public.text).toMatch(/grey hand.*potion/is);
    expect(posts.buttons).not.toContain('Knock at the hatch');
  });

  it('is for the referee alone, and shows players nothing until they find it', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    const looks = ['/look', '/map', '/journal', '?/go ', '/lookup bronze key', '?/dungeon key '];
    const seen = async () =>
      (await table.play(...looks.map((look) => `ana: ${look}`))).map(({ text, buttons, files: shown }) => ({
        text,
        buttons,
        shown,
      }));
    const before = await seen();
    const changes = await table.play(
      'gm: /dungeon edit 2',
      'gm: {Trap: covered pit, Special: alms box}',
      'gm: [Save]',
      'gm: /dungeon gate',
      `gm: ${GATE}`,
      'gm: [Save]',
      'gm: /dungeon export',
    );
    expect(changes.seenBy('ana')).toEqual([]);
    expect(await seen()).toEqual(before);
    for (const command of ['key 2', 'edit 2', 'gate', 'export', 'import file:@vault.md'])
      expect((await table.play(`ana: /dungeon ${command}`)).text).toContain("Only this game's referee");
  });
});

describe('/dungeon export and import', () => {
  it('sends the referee a Markdown file', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    expect(await table.play('gm: /dungeon export')).toMatchObject([{ to: 'gm', files: [{ name: 'the-vault.md' }] }]);
  });

  it('asks about the same map again, and replacing it wipes nothing explored', async () => {
    const second = VAULT.replace('### 3. Strongroom', '### 3. Strongroom\n\n> Bare shelves.').replace(
      'gem, value: 50',
      'rope',
    );
    await using table = await openChannel({ files: { ...files, 'second.md': second } });
    await table.play(IN_THE_VAULT, 'ana: /take', 'ana: /open door');
    const { game } = await stored(table);
    expect((await table.play('gm: /dungeon import file:@second.md')).buttons).toEqual(['Add', 'Replace']);
    expect((await stored(table)).game).toEqual(game);

    expect((await table.play('restart', 'gm: [Replace]')).public).toEqual([]);
    const { explored, position, party } = game;
    expect((await stored(table)).game).toMatchObject({ explored, position, party });
    expect((await table.play('ana: /open door east')).text).toContain('Bare shelves.');
  });

  it('adds the same map as a second dungeon, once, and offers to stock that one', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT, 'gm: /dungeon import file:@vault.md');
    await table.together('gm: [Add]', 'gm: [Add]');
    expect(Object.keys((await stored(table)).game.levels)).toHaveLength(2);
    expect((await table.play('gm: [Stock level 1]')).text).toContain('The Vault (2), level 1');
  });

  it('keeps an explored level whose map the file has changed', async () => {
    await using table = await openChannel({
      files: { ...files, 'other.md': VAULT.replace('2   . D 3   .', '2 D 3   .   .') },
    });
    await table.play(IN_THE_VAULT);
    const { levels } = (await stored(table)).game;
    expect((await table.play('gm: /dungeon import file:@other.md mode:replace')).text).toContain('kept as it is');
    expect((await stored(table)).game.levels).toEqual(levels);
  });
});
