import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { TestGame } from '../support/table.ts';

const START = 'gm: /game start seed:7';
const scoresIn = (text: string) =>
  Object.fromEntries(
    Array.from(text.matchAll(/([A-Z]{3}) \*\*(\d+)\*\*/g), ([, score, value]) => [score, Number(value)]),
  );

describe('joining', () => {
  it('takes a caster five taps, all private until the last', async () => {
    await using table = await openChannel();
    await table.play(START);
    const asked = await table.play('ana: [Join]', 'ana: [Magic-user]', 'ana: [Sleep]', 'ana: [Chaotic]');
    expect(asked.public).toEqual([]);
    const made = await table.play('ana: {name: Ilse}');
    expect(made.public.text).toContain('**Ilse** the magic-user joins the party');
    expect(made.to('ana').text).toContain('Chaotic magic-user, level 1');
    expect(made.to('ana').text).toContain('**Spell book:** sleep');
  });

  it('offers only the classes that the scores allow, and says what the others need', async () => {
    await using table = await openChannel();
    await table.play(START);
    const offer = await table.play('ana: /join');
    expect(scoresIn(offer.text).CON).toBeLessThan(9);
    expect(offer.buttons).toEqual(['Cleric', 'Elf', 'Fighter', 'Magic-user', 'Thief', 'Surprise me']);
    expect(offer.text).toContain('Dwarf needs CON 9.');
    expect((await table.play('ana: /join class:dwarf')).text).toContain('too low for the dwarf class');
  });

  it('shows the same scores however often it is started over', async () => {
    await using table = await openChannel();
    await table.play(START);
    const rolled = scoresIn((await table.play('ana: /join')).text);
    expect(Object.keys(rolled)).toEqual(['STR', 'INT', 'WIS', 'DEX', 'CON', 'CHA']);
    await table.play('ana: [Cleric]', 'bo: /join name:Bo class:thief', 'restart', 'wait 72h');
    for (const again of ['ana: [Back]', 'ana: /join', 'ana: /join name:Ilse'])
      expect(scoresIn((await table.play(again)).text)).toEqual(rolled);
    // A cleric cannot trade with INT 10, and gains nothing by lowering STR.
    expect(scoresIn((await table.play('ana: /join name:Ilse class:cleric')).text)).toEqual(rolled);
  });

  it('trades two points for one unless told otherwise', async () => {
    await using table = await openChannel();
    await table.play(START);
    const rolled = scoresIn((await table.play('ana: /join name:Ilse')).text);
    expect(rolled).toMatchObject({ STR: 12, WIS: 16 });
    expect(scoresIn((await table.play('ana: [Fighter]')).text)).toEqual({ ...rolled, STR: 13, WIS: 14 });
    await table.play('ana: [Keep the scores as rolled]');
    const made = await table.play('ana: [Lawful]');
    expect(made.public.text).toContain('**Ilse** the fighter');
    expect(scoresIn(made.text)).toEqual(rolled);
  });

  it('rolls the rest on “Surprise me”, and a name for a blank form', async () => {
    await using table = await openChannel();
    await table.play(START);
    expect((await table.play('ana: /join', 'ana: [Surprise me]')).public.text).toMatch(/\*\*\w+\*\* the \S+ joins/);
    expect((await table.play('bo: /join class:thief', 'bo: [Neutral]', 'bo: {}')).public.text).toMatch(
      /\w\*\* the thief/,
    );
  });

  it('refuses a name that is taken before asking anything, and a second character', async () => {
    await using table = await openChannel();
    await table.play(START, 'ana: /join', 'ana: /join name:Ilse class:elf');
    expect((await table.play('bo: /join name:ilse')).text).toContain('already called ilse');
    expect((await table.play('ana: [Thief]')).text).toContain('already playing Ilse');
  });

  it('raises a score to the requirement when the name and class are given together', () => {
    expect(new TestGame().join('ana', 'dwarf', { con: 4 }).character('ana').scores.con).toBe(9);
  });

  it('refuses a trade that the rules do not allow', () => {
    const trade = { str: 18, int: 18, wis: 18, dex: 18, con: 18, cha: 18 };
    expect(new TestGame().try('ana', 'join', { class: 'fighter', trade }).refusal?.code).toBe('unqualified');
  });

  it('surprises a party with classes that it lacks and the scores allow', () => {
    const game = new TestGame();
    const users = ['a', 'b', 'c', 'd'];
    for (const user of users) {
      game.arrange(({ table }) => {
        table.seats[user] = { scores: { str: 11, int: 3, wis: 11, dex: 11, con: 3, cha: 11 } };
      });
      game.do(user, 'join');
    }
    const classes = users.map((user) => game.character(user).classId);
    expect(classes.slice(0, 3).sort()).toEqual(['cleric', 'fighter', 'thief']);
    expect(classes.slice(0, 3)).toContain(classes[3]);
  });
});
