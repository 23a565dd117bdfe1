import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { arrange, files, IN_THE_VAULT, offered, stored } from './support.ts';

const IN_TOWN = `gm: /game start file:@vault.md seed:7
  gm: /game settings decisions:anyone
  ana: /join name:Ilse class:fighter
  bo: /join name:Bram class:magic-user`;

describe('a first expedition', () => {
  it('goes from an empty channel to a level-2 character, using only buttons after /game start', async () => {
    await using table = await openChannel();
    const posts = await table.play(`gm: /game start seed:7
      ana: [Join]
      ana: [Thief]
      ana: [Surprise me]
      ana: [Set out]
      ana: [Go west]
      ana: [Take]
      ana: [Go east]
      ana: [Open Porter's door]
      ana: [Take]
      ana: [Go north]
      ana: [Go east]
      ana: [Open saint's door]
      ana: [Take]
      ana: [Town]
      ana: [Sell treasure (2,400 gp)]`);
    expect(posts.public.text).toContain('2,400 for treasure');
    expect(posts.public.text).toContain('reaches level 2');
    expect(posts.public.every(({ buttons }) => buttons.length > 0)).toBe(true);
    expect((await stored(table)).game.party).toMatchObject([{ classId: 'thief', level: 2 }]);
    expect(offered(table)).toContain('Set out');
  });
});

describe('the town by buttons', () => {
  it('sells and buys from menus, and offers party funds to the hard up', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_TOWN);
    await arrange(table, ({ game }) => {
      for (const one of game.party) Object.assign(one, { purse: one.name === 'Bram' ? 20 : 0 });
    });
    const asked = await table.play('ana: [Shop]', 'ana: [Crowbar]');
    expect(asked.public).toEqual([]);
    expect((await table.play('ana: [Pay from party funds]')).public.text).toContain('Ilse buys a crowbar for 10 gp');
    expect((await table.play('ana: [Sell]', 'ana: [Crowbar]')).public.text).toContain('sells a crowbar for **5 gp**');
    expect((await table.play('ana: ?/shop buy pla')).text).toBe('Plate mail');
  });

  it('sets up a party that has nothing with one tap', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_TOWN);
    await arrange(table, ({ game }) => {
      for (const one of game.party) Object.assign(one, { purse: 0, items: [] });
    });
    const restock = (await table.play('ana: /look')).buttons.find((label) => label.startsWith('Restock'));
    expect((await table.play(`ana: [${restock}]`)).public.text).toContain(
      'gives 6 torches, 7 days of standard rations',
    );
    expect((await table.play('ana: [Set out]')).public.text).toContain('lights a torch');
  });

  it('interviews an applicant and makes an offer', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_TOWN);
    const [talk] = (await table.play('ana: [Hire]')).buttons;
    const offer = await table.play(`ana: [${talk}]`, 'ana: [Lavish offer]');
    expect(offer.public.text).toContain('10 gp a day and a full share');
    expect((await table.play('bo: [Hire]')).buttons).not.toContain(talk);
  });

  it('heals, raises and buries at the temple', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_TOWN);
    await arrange(table, ({ game }) => {
      for (const one of game.party) Object.assign(one, { purse: 800, maxHp: 9, hp: one.name === 'Bram' ? 0 : 1 });
    });
    const counter = await table.play('bo: /look', 'bo: [Temple]');
    expect(counter.buttons).toEqual(expect.arrayContaining(['Raise Bram (1,500 gp)', 'Bury Bram']));
    expect((await table.play('bo: [Light wounds: Ilse (25 gp)]')).public.text).toContain('Ilse recovers');
    expect((await table.play('bo: [Bury Bram]')).public.text).toContain('Bram is laid to rest');
    expect(offered(table)).toContain('Join');
  });

  it('changes spells from menus, privately, however many slots there are', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_TOWN);
    await arrange(table, ({ game }) => {
      const spells = [{ spell: 'sleep' }];
      const bram = game.party.find(({ name }) => name === 'Bram') ?? {};
      Object.assign(bram, { spellBook: ['sleep', 'light-mu'], prepared: spells, memorised: spells });
    });
    const changed = await table.play('bo: [Spells]', 'bo: [Darkness]');
    expect(changed.public).toEqual([]);
    expect(changed.text).toContain('**Memorised:** Darkness.');

    for (let level = 1; level < 14; level++) await table.play('gm: /ref xp 1000000 to:Bram');
    const many = await table.play('bo: [Sleep the night]', 'bo: [Spells]', 'bo: [Darkness]', 'bo: [Light]');
    expect(many.at(-1)?.text).toContain('**Memorised:** Light');
  });

  it('makes camp in the dungeon, once however many tap', async () => {
    await using table = await openChannel({ files });
    await table.play(IN_THE_VAULT);
    await arrange(table, ({ game }) => {
      for (const one of game.party) one.maxHp++;
    });
    await table.play('ana: /look', 'ana: [Rest]', 'bo: /look', 'bo: [Rest]');
    expect((await table.play('ana: [Sleep the night]')).public.text).toContain('sleeps for eight hours');
    expect((await table.play('bo: [Sleep the night]')).to('bo').text).toContain('The game has moved on');
  });
});
