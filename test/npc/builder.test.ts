import { describe, expect, it } from 'vitest';
import { followPlan } from '../../src/codex/npc/plan.ts';
import { writeScript } from '../../src/codex/npc/script.ts';
import { character } from '../../src/crawl/vocabulary/core/character.ts';
import { mayUse } from '../../src/rules/characters/gear.ts';
import { characterFrom } from '../../src/rules/characters/record.ts';
import { toId } from '../../src/rules/names.ts';
import { spawnMonster } from '../../src/rules/spawn.ts';
import { catalogue } from '../support/catalogue.ts';
import { lowest } from '../support/loaded-dice.ts';
import { blockOf, loaded, SALLOW, scripted } from './support.ts';

describe('a scripted 8th-level cleric', () => {
  const interview = scripted(SALLOW);
  const cleric = interview.npc.character;

  it('has the figures of the class’s table', () => {
    const entry = loaded(blockOf(interview)).catalogue.monsters.get('mother-sallow');
    expect(entry).toMatchObject({
      ac: 2,
      thac0: 17,
      saves: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 },
      hitDice: { count: 8, die: 6, fixedHp: cleric.maxHp },
      movement: [{ perTurn: 60, perRound: 20 }],
      xp: 650 + 550,
    });
    expect(cleric).toMatchObject({ level: 8, xp: 100_000, alignment: 'chaotic', scores: { wis: 16, con: 13 } });
    expect(cleric.maxHp).toBeGreaterThanOrEqual(8 * 2);
    expect(cleric.maxHp).toBeLessThanOrEqual(8 * 7);
    const levels = cleric.prepared.map(({ spell }) => catalogue.spells.get(spell).level);
    expect(levels.sort()).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5]);
  });

  it('adds strength and enchantment to her mace, and wisdom to her saves', () => {
    const { text } = blockOf(interview);
    expect(text).toContain('_Mace +1:_ +2 to hit, 1d6+2 damage');
    expect(text).toContain('saves against magic +2');
  });

  it('is the same on every run with one seed, and another with another', () => {
    expect(blockOf(scripted(SALLOW))).toEqual(blockOf(interview));
    expect(blockOf(scripted(SALLOW, '8'))).not.toEqual(blockOf(interview));
  });

  it('keeps her hit points when a spell is changed', () => {
    expect(scripted(SALLOW.replace('Hold person', 'Bless')).npc.character.maxHp).toBe(cleric.maxHp);
  });
});

describe.each(catalogue.classes.all)('the $name', ({ name, levels }) => {
  it.each([1, 5, levels.length])('of level %i comes back whole from its stat block and from its script', (level) => {
    for (const seed of ['1', '2']) {
      const interview = followPlan(catalogue, seed, { class: name, level });
      const built = interview.npc.character;
      expect(built.items.filter((stack) => !mayUse(catalogue, built, stack))).toEqual([]);
      expect(built.items.filter(({ item }) => item.includes('cursed'))).toEqual([]);

      const read = loaded(blockOf(interview));
      expect(read.faults).toEqual([]);
      const entry = read.catalogue.monsters.get(toId(built.name));
      const record = character.of(entry);
      const back = record && characterFrom(catalogue, spawnMonster(entry, built.id, lowest), record);
      const { items, purse: _, ...rest } = built;
      expect(back).toMatchObject(rest);
      expect(back?.items).toHaveLength(items.length);
      expect(back?.items).toEqual(expect.arrayContaining(items));

      const again = playSaved(writeScript(interview));
      expect(again.npc).toEqual(interview.npc);
    }
  });
});

function playSaved(text: string) {
  return scripted(text, text.match(/^Seed, (.*)/)?.[1]);
}

describe('the builder', () => {
  it('builds a homebrew class from its own Markdown', () => {
    const text = `# Hedge witch

- **Prime requisite:** WIS
- **Requirements:** CHA 13
- **Hit die:** d4
- **Armour:** Leather
- **Weapons:** Dagger

## Craft

\`\`\`rules
- { casts: { list: magic-user, magic: arcane } }
- { level: 2, infravision: 30 }
\`\`\`

## Levels

| Level | XP | Hit dice | THAC0 | Death | Wands | Paralysis | Breath | Spells | 1st |
|---|---|---|---|---|---|---|---|---|---|
| 1 | 0 | 1d4 | 19 | 13 | 14 | 13 | 16 | 15 | 1 |
| 2 | 900 | 2d4 | 18 | 8 | 9 | 10 | 11 | 12 | 3 |
`;
    const homebrew = loaded({ name: 'hedge-witch.md', text }).catalogue;
    const witch = scripted('Hedge witch, , Nan, , , Average, Sleep\nSleep, Darkness', '1', homebrew);
    expect(witch.npc.character).toMatchObject({
      xp: 900,
      scores: { wis: 11, cha: 13 },
      prepared: [{ spell: 'sleep' }, { spell: 'sleep' }, { spell: 'light-mu', reversed: true }],
    });
    const block = blockOf(witch);
    expect(block.text).toMatch(/7 \[12\].*D8 W9 P10 B11 S12.*infravision 30'.*sleep ×2, darkness/s);
    expect(loaded(block, homebrew).faults).toEqual([]);
    expect(loaded(block).faults[0]?.message).toMatch(/unknown class “hedge-witch”/);
  });

  it('picks a class that can reach the level', () => {
    for (const seed of '12345678') expect(followPlan(catalogue, seed, { level: 14 }).npc.character.level).toBe(14);
  });

  it('rolls a name to suit the gender, and guesses none for a name it does not know', () => {
    expect(followPlan(catalogue, '1', { name: 'Godric' }).npc.gender).toBe('male');
    expect(followPlan(catalogue, '1', { name: 'Xan' }).npc.gender).toBeUndefined();
    for (const seed of '12345678') {
      const { name } = followPlan(catalogue, seed, { gender: 'female' }).npc.character;
      expect(followPlan(catalogue, seed, { name }).npc.gender).toBe('female');
    }
  });

  it.each(['No', 'Weapon', '7', 'Bo "the *Rat*", Jr; <b>', 'Élodie | #1'])('keeps the name %s', (name) => {
    const interview = followPlan(catalogue, '1', { name });
    expect(playSaved(writeScript(interview)).npc.character.name).toBe(name);
    expect(loaded(blockOf(interview)).catalogue.monsters.get(toId(name)).name).toBe(name);
  });
});
