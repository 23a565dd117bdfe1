import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { arrange, makeHeroes, offered, stored } from './support.ts';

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

  it('an action that is refused is not offered again under its refusal', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: /ref move Cistern', 'ana: /ref dismiss');
    const { text, buttons } = await table.play('ana: [Light the Great Lantern]');
    expect(text).toContain('waiting for the First Flame');
    expect(buttons).not.toContain('Light the Great Lantern');
    expect(buttons).not.toContain('Explore elsewhere');
  });

  it('Spells in town reaches a companion', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: [Go to town]');
    expect((await table.play('ana: [Spells]')).text).toContain('Memorised');
    await table.play('ana: [Detect Magic]');
    const { party } = (await stored(table)).game;
    expect(JSON.stringify(party.flatMap((member) => member.memorised ?? []))).toContain('detect-magic');
  });

  it('a player whose character has died is offered a companion', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: [Go to town]');
    await arrange(table, ({ game, seats }) => {
      for (const member of game.party)
        if (Object.values(seats).some(({ character }) => character === member.id)) member.hp = 0;
    });
    expect((await table.play('ana: [Spells]')).buttons).toEqual(['Join', 'Take over a companion']);
  });

  it('a fight has one way to flee, which asks what to leave behind', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: [Go west]');
    await makeHeroes(table);
    await table.play('ana: /ref spawn troll count:5 distance:5 stance:attacking', 'ana: [Attack]');
    expect(offered(table).filter((label) => label.startsWith('Flee'))).toEqual(['Flee']);
    const asked = (await table.play('ana: [Flee]')).to('ana');
    expect(asked.text).toContain('Leave something behind?');
    expect(asked.buttons).toEqual(['Just run', 'Drop food', 'Fire oil']);
    expect((await table.play('ana: [Drop food]')).public).not.toEqual([]);
  });
});
