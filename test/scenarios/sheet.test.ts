import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { characterSheet } from '../../src/crawl/views/sheet-view.ts';
import { sheet } from '../../src/render/players/sheet.ts';
import type { Stack } from '../../src/rules/belongings.ts';
import type { Character } from '../../src/rules/creature.ts';
import type { Effect } from '../../src/rules/effects.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { openChannel } from '../support/channel.ts';
import { TestGame } from '../support/table.ts';

const PARTY = ['gm: /game start seed:7', 'ana: /join name:Ilse class:fighter', 'bo: /join name:Bram class:thief'];
const acIn = (text: string) => /\*\*AC\*\* (-?\d+) \[(\d+)\]/.exec(text)?.slice(1).map(Number) ?? [];

/** The sheet of a character with scores of 11 and nothing but what is given here. */
function sheetOf(className: string, changes: Partial<Character>, ...effects: Omit<Effect, 'on'>[]) {
  const sitting = new TestGame({ ruleset: { encumbrance: 'detailed' } }).join('ana', className).view('ana');
  const character = Object.assign(ownCharacter(sitting), { items: [] }, changes);
  sitting.play.game.effects.push(...effects.map((effect) => ({ ...effect, on: character.id })));
  return sheet(characterSheet(sitting.play, character)).text.source;
}

describe('a sheet', () => {
  it('shows a shield at once, in both styles of armour class', async () => {
    await using table = await openChannel();
    await table.play(...PARTY, 'gm: /ref give shield to:Ilse', 'ana: /equip shield off:true');
    const [bare = 0, ascending = 0] = acIn((await table.play('ana: /sheet')).text);
    expect(bare + ascending).toBe(19);
    await table.play('ana: /equip shield');
    const after = await table.play('ana: /sheet');
    expect(acIn(after.text)).toEqual([bare - 1, ascending + 1]);
    expect(after.public).toEqual([]);
  });

  it('can be a companion’s, by name or from the menu', async () => {
    await using table = await openChannel();
    await table.play(...PARTY);
    expect((await table.play('ana: /sheet bram')).text).toContain('open locks 15%');
    expect((await table.play('ana: [Ilse]')).text).toContain('2,000 to level 2');
    expect((await table.play('gm: /sheet')).buttons.sort()).toEqual(['Bram', 'Ilse']);
  });

  it('strikes out the spells already cast', () => {
    const [sleep, shield] = [{ spell: 'sleep' }, { spell: 'shield' }];
    const text = sheetOf('magic-user', { level: 2, prepared: [sleep, shield], memorised: [shield] });
    expect(text).toContain('**Spells:** shield, ~~sleep~~');
  });

  it('gives the load and the speed that it allows', () => {
    expect(sheetOf('fighter', { loot: { gp: 401 } })).toContain("90' a turn, 30' a round · load 401 of 1,600");
  });

  it('is the same with an unidentified item as with what it passes for', () => {
    const wearing = (stack: Omit<Stack, 'count'>) =>
      sheetOf('fighter', { items: [{ ...stack, count: 1, equipped: true }] });
    const plate = { item: 'armour-plus-1', base: 'plate-mail' };
    expect(wearing({ ...plate, unidentified: true })).toBe(wearing({ item: 'plate-mail' }));
    expect(wearing(plate)).toContain('+1');
    expect(wearing({ item: 'ring-of-protection', unidentified: true })).toBe(
      wearing({ item: 'ring-of-weakness', unidentified: true }),
    );
  });

  it('shows an effect and its bonus, unless it is hidden', () => {
    const cursed = { kind: 'cursed', grants: { bonus: { ac: -2 } } };
    expect(sheetOf('fighter', {}, cursed)).toMatch(/\*\*AC\*\* 11 \[8\].*\n\*\*Now:\*\* cursed/);
    expect(sheetOf('fighter', {}, { ...cursed, hidden: true })).toBe(sheetOf('fighter', {}));
  });
});

describe('status and help', () => {
  it('tell each asker what the game is waiting for', async () => {
    await using table = await openChannel();
    expect((await table.play('ana: /help')).buttons).toEqual(['Start the adventure']);
    await table.play(...PARTY);
    expect((await table.play('cy: /help')).buttons).toEqual(['Join']);
    expect((await table.play('ana: /help')).text).toContain('The party is in town');
    await table.play('ana: /go dungeon', 'bo: [Agree]', 'gm: /ref spawn green slime distance:60', 'ana: /attack slime');
    expect((await table.play('bo: /help')).text).toContain('The round is waiting for you');
    expect((await table.play('ana: /help')).text).toContain('waits on Bram');
    const { text } = await table.play('cy: /status');
    expect(text).toMatch(/\*\*Ilse\*\*, fighter 1 · \d+\/\d+ hp/);
    // Each has a week's food and six torches, and one of the twelve is burning.
    expect(text).toContain('14 rations · 66 turns of light');
    expect(text).toContain('**Waiting on:** Bram');
  });

  it('name only commands that exist', async () => {
    await using table = await openChannel();
    const { text } = await table.play('gm: /help', 'gm: /game start', 'gm: /help');
    const named = Array.from(text.matchAll(/`\/([a-z ]+[a-z])`/g), ([, name = '']) => name);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((name) => !COMMANDS.has(name))).toEqual([]);
  });
});
