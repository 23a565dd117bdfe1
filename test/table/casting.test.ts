import { describe, expect, test } from 'vitest';
import { Arena } from '../support/arena.ts';

const CURE = 'cure-light-wounds';
const healer = { class: 'cleric', level: 2, spells: [CURE] };

function wounded(game: Arena, name: string): Arena {
  game.do('gm', 'damage', { amount: '10', target: name });
  return game;
}

describe('magic by buttons', () => {
  test.each([
    [{ class: 'magic-user', spells: ['magic-missile'] }, []],
    [healer, ['Cast a spell']],
    [{ carries: ['potion-of-healing'] }, ['Use an item']],
    [{ carries: ['wand-of-lightning-bolts'] }, []],
    [{ carries: [{ item: 'wand-of-lightning-bolts', unidentified: true as const }] }, ['Use an item']],
  ])('outside a fight, a hero with %j is offered %j', (ana, offered) => {
    const { buttons } = new Arena({ ana }).do('ana', 'search');
    expect(buttons.filter((label) => /Cast|Use/.test(label))).toEqual(offered);
  });

  test('is offered in town only while someone is hurt', () => {
    const game = new Arena({ ana: healer });
    expect(game.do('ana', 'go', { where: 'town' }).buttons).not.toContain('Cast a spell');
    expect(game.do('gm', 'damage', { amount: '1', target: 'Ana' }).buttons).toContain('Cast a spell');
  });

  test('asks for the spell and then the patient, the worst hurt first', () => {
    const game = wounded(new Arena({ ana: healer, bo: {} }), 'Bo');
    expect(game.try('ana', 'cast', { ask: true }).refusal).toMatchObject({ options: ['Cure Light Wounds'] });
    const spell = 'Cure Light Wounds';
    expect(game.try('ana', 'cast', { ask: true, spell }).refusal).toMatchObject({ options: ['Bo', 'Ana'] });
    game.do('ana', 'cast', { ask: true, spell, target: 'Bo' });
    expect(game.character('bo').hp).toBeGreaterThan(90);
  });

  test('asks which foe only when there is more than one kind', () => {
    const game = new Arena({ ana: { class: 'magic-user', spells: ['magic-missile'] }, bo: {} });
    const order = { ask: true, spell: 'Magic Missile' };
    expect(game.spawn('goblin', { count: 3 }).try('ana', 'cast', order).refusal).toBeUndefined();
    expect(game.spawn('ogre').try('ana', 'cast', order).refusal).toMatchObject({ options: ['Goblin', 'Ogre'] });
  });

  test('never drinks a lone potion on the first tap', () => {
    const game = new Arena({ ana: { carries: ['potion-of-healing'] } });
    expect(game.try('ana', 'use', { ask: true }).refusal).toMatchObject({ code: 'ambiguous', option: 'item' });
  });

  test.each([
    ['fighter', 'no-caster'],
    ['cleric', 'too-junior'],
    ['magic-user', 'spent'],
  ])('tells a first-level %s with nothing to cast why, and who can', (className, why) => {
    const game = new Arena({ ana: { class: className }, bo: healer });
    expect(game.try('ana', 'cast', { ask: true }).refusal).toMatchObject({ why, others: ['Bo'] });
  });

  test('tells whoever has no oil who has', () => {
    const game = new Arena({ ana: {}, bo: { carries: ['oil-flask'] } }).spawn('troll');
    expect(game.try('ana', 'attack', { weapon: 'Flask of oil' }).refusal).toMatchObject({ others: ['Bo'] });
  });
});

describe('a caster whom nobody plays', () => {
  const withFollower = (employer?: string) =>
    wounded(new Arena({ ana: {}, bo: healer, cy: {} }), 'Ana').arrange(({ table }) => {
      const [, cleric] = table.game.party;
      const id = employer && table.seats[employer]?.character;
      if (id && cleric?.kind === 'character') cleric.retainer = { employer: id, loyalty: 12, fee: 1, share: 0.5 };
      delete table.seats.bo;
    });

  test('casts at any player’s word', () => {
    const game = withFollower();
    expect(game.do('cy', 'cast', { spell: 'cure light' }).text).toContain('Bo casts *cure light wounds* on Ana');
  });

  test('answers only to the employer, if a retainer', () => {
    const game = withFollower('ana');
    expect(game.try('cy', 'cast').refusal?.code).toBe('no-spell-ready');
    expect(game.try('ana', 'cast', { spell: 'cure' }).refusal).toBeUndefined();
  });

  test('takes the order for a round, which still waits for the player’s own', () => {
    const game = withFollower().spawn('ogre', { hp: 100 });
    game.do('cy', 'attack');
    expect(game.do('ana', 'cast', { spell: 'cure' }).all('round')).toEqual([]);
    expect(game.do('ana', 'attack').text).toContain('Bo casts *cure light wounds* on Ana');
  });
});

test('hostile foes allow one round of preparation, and then attack', () => {
  const game = new Arena({ ana: { ...healer, spells: [CURE, CURE] }, bo: {} }).spawn('ogre', { distance: 60 });
  expect(game.do('ana', 'cast', { spell: 'cure' }).all('feat')).toHaveLength(1);
  expect(game.do('ana', 'cast', { spell: 'cure' }).all('feat')).toEqual([]);
  expect(game.state.encounter?.round).toBe(1);
});

test('a cleric’s first slot is filled with healing', () => {
  expect(new Arena({ ana: healer }).character('ana').prepared).toEqual([{ spell: CURE }]);
});
