import { describe, expect, it } from 'vitest';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { startGame } from '../../src/table/start.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';
import { stored } from './support.ts';

describe('a newcomer', () => {
  it.each(['/stock level 1', '/open door', '/attack troll'])('is offered one button on typing %s', async (command) => {
    await using table = await openChannel();
    const offer = await table.play(`ana: ${command}`);
    expect(offer).toMatchObject([{ to: 'ana', buttons: ['Start the adventure'] }]);

    const opening = await table.play('ana: [Start the adventure]');
    expect(opening.public.text).toContain('tall black door');
    expect(opening.public.buttons).toContain("Open Porter's door");
    expect(opening.to('ana').text).toContain('You are also the referee');
  });

  it('can then give all three commands', async () => {
    await using table = await openChannel();
    await table.play('ana: /open door', 'ana: [Start the adventure]');
    expect((await table.play('ana: /stock level 1')).to('ana').text).toContain('Stocked 3 rooms');
    expect((await table.play('ana: /open door')).public.text).toContain('No key, no callers');
    expect((await table.play('ana: /attack troll')).buttons).toEqual(['Spawn']);
    expect(await table.play('ana: [Spawn]')).toMatchObject([{ to: 'channel', text: expect.stringMatching(/a troll/) }]);
    expect((await table.play('ana: /attack troll')).public.text).toContain('Round 1');
  });

  it('is not offered Spawn unless they referee', async () => {
    await using table = await openChannel();
    await table.play('ana: /open door', 'ana: [Start the adventure]', 'bo: /join name:Bram class:cleric');
    const posts = await table.play('bo: /attack troll');
    expect(posts.to('bo').text).toContain('no troll in sight');
    expect(posts.buttons).not.toContain('Spawn');
  });

  it('does not start a second game by pressing the button when a friend has just done so', async () => {
    await using table = await openChannel();
    await table.play('ana: /open door', 'bo: /open door');
    const posts = await table.together('ana: [Start the adventure]', 'bo: [Start the adventure]');
    expect(posts.public).toHaveLength(1);
    expect(posts.to('bo').text).toContain('already has a game');
    expect((await stored(table)).game.party).toHaveLength(4);
  });

  it('gets veterans who wear armour, whatever gold they began with', async () => {
    const starter = await loadShippedAdventure('starter', catalogue);
    for (let seed = 0; seed < 20; seed++) {
      const options = {
        seed: String(seed),
        refereed: true,
        ruleset: {},
        readyParty: { classes: ['fighter'], level: 4 },
      };
      const [{ items }] = startGame(catalogue, starter, options, { user: 'ana', at: 0 }).table.game.party;
      expect(items.filter(({ equipped }) => equipped).map(({ item }) => catalogue.items.get(item).kind)).toContain(
        'armour',
      );
    }
  });

  it('gets a ready party whatever scores the dice give', async () => {
    const starter = await loadShippedAdventure('starter', catalogue);
    for (let seed = 0; seed < 30; seed++) {
      const readyParty = { classes: ['dwarf', 'halfling'], level: 4 };
      const options = { seed: String(seed), refereed: true, ruleset: {}, readyParty };
      const { table } = startGame(catalogue, starter, options, { user: 'ana', at: 0 });
      expect(table.game.party).toMatchObject([{ level: 4 }, { level: 4 }]);
    }
  });
});
