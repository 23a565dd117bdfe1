import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { makeHeroes, offered, stored } from './support.ts';

const START = `ana: /open door
  ana: [Start the adventure]`;

describe('playing alone by buttons', () => {
  it('opens with a short post', async () => {
    await using table = await openChannel();
    expect((await table.play(START)).public.text.length).toBeLessThan(1000);
  });

  it('a gate’s refusal offers the other ways, and taking one puts the gate off', async () => {
    await using table = await openChannel();
    await table.play(START);
    const refused = await table.play("ana: [Open Porter's door]");
    expect(refused.buttons).not.toContain("Open Porter's door");
    await table.play('ana: [Go west]');
    const [explored] = Object.values((await stored(table)).game.explored);
    expect(Object.values(explored.doors)).toEqual([{ putOff: true }]);
  });

  it('Spells in town reaches a companion', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: [Go to town]');
    expect((await table.play('ana: [Spells]')).text).toContain('Memorised');
    await table.play('ana: [Detect Magic]');
    const { party } = (await stored(table)).game;
    expect(JSON.stringify(party.flatMap((member) => member.memorised ?? []))).toContain('detect-magic');
  });

  it('a fight has one way to flee, which asks what to leave behind', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: [Go west]');
    await makeHeroes(table);
    await table.play('ana: /ref spawn troll count:5 distance:5 stance:attacking', 'ana: [Attack]');
    expect(offered(table).filter((label) => label.startsWith('Flee'))).toEqual(['Flee']);
    expect(await table.play('ana: [Flee]')).toMatchObject([
      { to: 'ana', buttons: expect.arrayContaining(['Just run', 'Drop food']) },
    ]);
    expect((await table.play('ana: [Drop food]')).public).not.toEqual([]);
  });
});
