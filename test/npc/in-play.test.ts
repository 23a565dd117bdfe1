import { describe, expect, it } from 'vitest';
import { foes } from '../../src/crawl/battle/ranks.ts';
import { applicants } from '../../src/crawl/town/hire.ts';
import { crowdsOf } from '../../src/crawl/vocabulary/dungeon-magic/sense-minds.ts';
import { sighted } from '../../src/render/words.ts';
import { highest } from '../support/loaded-dice.ts';
import { ARENA, TestGame } from '../support/table.ts';
import { blockOf, loaded, SALLOW, scripted } from './support.ts';

function gameWith(script: string, { more = '', adventure = ARENA } = {}) {
  const { name, text } = blockOf(scripted(script));
  const { catalogue, faults } = loaded({ name, text: text + more });
  expect(faults).toEqual([]);
  return new TestGame({ catalogue, adventure }).join('ana', 'fighter').arrange(({ play }) => {
    for (const member of play.game.party) member.hp = member.maxHp = 500;
  });
}

function spawned(script: string, more?: string) {
  const game = gameWith(script, { more });
  game.do('ana', 'go', { where: 'dungeon' });
  game.do('gm', 'spawn', { monster: 'Mother Sallow', distance: 5, stance: 'attacking' });
  return game;
}

describe('a built villain', () => {
  it('is announced by name', () => {
    const game = gameWith(SALLOW);
    game.do('ana', 'go', { where: 'dungeon' });
    const met = game.do('gm', 'spawn', { monster: 'Mother Sallow', distance: 5, stance: 'attacking' });
    expect(met.text).toMatch(/meets \*\*Mother Sallow\*\*[\s\S]*Mother Sallow attacks!/);
    expect(met.buttons).toContain('Attack Mother Sallow');
  });

  it('is sensed by name, as she would be seen', () => {
    const { play } = spawned(SALLOW).view();
    const crowds = crowdsOf(play, { creatures: foes(play), strangers: 0, stance: 'hostile' }, () => true);
    expect(crowds.map(sighted)).toEqual(['Mother Sallow']);
  });

  it('is spawned as the cleric she is, and casts', () => {
    const game = spawned(SALLOW);
    expect(game.creature('Mother Sallow')).toMatchObject({ kind: 'character', level: 8, memorised: { length: 11 } });
    expect(game.do('ana', 'hold').text).toMatch(/Mother Sallow casts/);
    expect(game.creature('Mother Sallow').memorised?.length).toBeLessThan(11);
  });

  it('strikes with her magic mace, which the party takes for a plain one', () => {
    const game = spawned(SALLOW).arrange(({ play }) => {
      for (const foe of foes(play)) foe.memorised = [];
    });
    game.dice.combat = highest;
    const { text } = game.do('ana', 'hold');
    expect(game.character('ana').hp).toBe(500 - (6 + 1 + 1));
    expect(text).toMatch(/mace/);
    expect(text).not.toMatch(/mace \+1/i);
  });

  it('leaves her things, and her experience, to those who beat her', () => {
    const game = spawned(SALLOW).arrange(({ play }) => {
      for (const foe of foes(play)) Object.assign(foe, { hp: 1, memorised: [] });
    });
    game.dice.combat = highest;
    game.do('ana', 'attack', { target: 'Mother Sallow' });
    expect(game.state.expedition.monsterXp).toBe(1200);
    game.do('ana', 'take');
    const found = { item: 'mace-plus-1', unidentified: true };
    expect(game.character('ana').items).toContainEqual(expect.objectContaining(found));
  });

  it('has whatever ability the referee adds to the file', () => {
    const game = spawned(SALLOW, '\n## Unholy vigour\n\n```rules\neachRound: [{ heal: 3 }]\n```\n').arrange(
      ({ play }) => {
        for (const foe of foes(play)) Object.assign(foe, { hp: 1, memorised: [] });
      },
    );
    game.do('ana', 'hold');
    expect(game.creature('Mother Sallow').hp).toBe(4);
  });

  it('waits in a room of an adventure that holds her stat block', () => {
    const entry = blockOf(scripted(SALLOW)).text.replace(/^#/gm, '###');
    const room =
      '### 1. Chapel\n\n```rules\nencounter: { monsters: [{ monster: Mother Sallow }], stance: hostile }\n```';
    const game = new TestGame({ adventure: `${ARENA}\n${room}\n\n## Monsters\n\n${entry}` }).join('ana', 'fighter');
    expect(game.do('ana', 'go', { where: 'dungeon' }).text).toContain('A woman in plate mail');
    expect(game.creature('Mother Sallow')).toMatchObject({ classId: 'cleric', level: 8 });
  });

  it('is not seen in town', () => {
    expect(applicants(gameWith(SALLOW).view().play).map(({ label }) => label)).not.toContain('Mother Sallow');
  });
});

describe('an NPC for hire', () => {
  const WREN = 'Magic-user, Female, Wren, Lawful, For hire, Average, Shield, No, None, Dagger, Dagger +1';

  it('joins with her spells and her magic, leaves with them, and serves only once', () => {
    const game = gameWith(WREN);
    game.dice.town = highest;
    game.do('ana', 'hire', { applicant: 'Wren' });
    expect(game.creature('Wren')).toMatchObject({
      memorised: [{ spell: 'shield' }],
      retainer: { employer: game.character('ana').id },
      items: expect.arrayContaining([{ item: 'dagger-plus-1', base: 'dagger', count: 1, equipped: true }]),
    });
    game.do('ana', 'dismiss-retainer', { retainer: 'Wren' });
    expect(game.character('ana').items.map(({ item }) => item)).not.toContain('dagger-plus-1');
    game.arrange(({ play }) => void play.game.town.adventures++);
    expect(game.try('ana', 'hire', { applicant: 'Wren' }).refusal?.code).toBe('no-such');
  });

  it('will not serve someone of a lower level', () => {
    const game = gameWith('Fighter, Male, Big Hob, Neutral, For hire\nFighter');
    expect(game.try('ana', 'hire', { applicant: 'Big Hob' }).refusal?.code).toBe('outranked');
  });
});
