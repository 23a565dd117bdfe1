import { describe, expect, it } from 'vitest';
import { highest, repeating } from '../../support/loaded-dice.ts';
import { Delve, goblins } from './support.ts';

const door = (terms: string) => ({ hall: `doors: { east: { ${terms} } }` });
const GATE = 'gate: { has-item: rope-of-climbing }';
const refusalTo = (game: Delve, where: string) => game.try('ana', 'go', { where }).refusal?.code;

/** Walks in and out of the east room, since a trap springs only 2 times in 6. */
function springTrap(game: Delve) {
  for (let tries = 0; tries < 50 && game.go('east').all('trap-sprung').length === 0; tries++) game.go('west');
}

describe('knock', () => {
  it.each(['locked: true', 'stuck: true'])('gets the party through a door that is %s', (terms) => {
    const game = new Delve({ spells: ['knock'] }, door(terms));
    game.arrange(({ play }) => Object.assign(play.game.habits, { force: false }));
    expect(game.go('east').all('would-not-open')).toHaveLength(1);
    game.cast();
    expect(game.go('east').all('forced')).toEqual([]);
    expect(game.place).toContain('Guardroom');
  });

  it('unlocks a chest', () => {
    const game = new Delve(
      { spells: ['knock'] },
      { hall: 'treasure: { container: box, locked: true, coins: { gp: 7 } }' },
    );
    game.cast('knock', 'box');
    expect(game.do('ana', 'open-chest').all('treasure')).toMatchObject([{ things: { coins: { gp: 7 } } }]);
  });

  it('never opens a gate', () => {
    const game = new Delve({ spells: ['knock'] }, door(`locked: true, ${GATE}`));
    expect(game.cast().all('unfastened')).toMatchObject([{ gated: true }]);
    expect(refusalTo(game, 'east')).toBe('gate');
  });

  it('cannot be aimed at a secret door that nobody has found', () => {
    expect(new Delve({ spells: ['knock'] }).try('ana', 'cast', { target: 'south' }).refusal?.code).toBe('no-such');
  });
});

describe('sealing a door', () => {
  it('hold-portal holds it against the party too, for 2d6 turns', () => {
    const game = new Delve({ spells: ['hold-portal'] });
    game.cast();
    expect(refusalTo(game.wait(1), 'east')).toBe('sealed');
    expect(refusalTo(game.wait(1), 'east')).toBeUndefined();
  });

  it('cuts a known route', () => {
    const game = new Delve({ spells: ['hold-portal'] });
    game.go('east');
    game.cast();
    expect(refusalTo(game, 'town')).toBe('no-route');
  });

  it.each([
    ['knock', 'east'],
    ['dispel-magic', 'here'],
  ])('is undone by %s', (spell, target) => {
    const game = new Delve({ spells: ['hold-portal', spell] });
    game.cast('hold portal');
    game.cast(spell, target);
    expect(refusalTo(game, 'east')).toBeUndefined();
  });

  it.each([
    ['goblin', false],
    ['ogre', true],
  ])('stops a pursuing %s unless it has 3 more hit dice than the caster has levels', (monster, follows) => {
    const game = new Delve({ level: 1, spells: ['hold-portal'] });
    game.go('east');
    game.spawn(monster, { distance: 120 }).round('ana', 'cast', { target: 'west' });
    expect(game.do('ana', 'flee').all('chase')[0]?.outcome !== 'not-followed').toBe(follows);
    expect(game.place).toContain('Hall');
  });

  it('wizard-lock lasts, and opens for its caster alone', () => {
    const game = new Delve({ spells: ['wizard-lock'] }, {}, { bo: {} });
    game.cast();
    game.wait(50).go('east');
    game.do('ana', 'close');
    game.arrange(({ play }) => play.game.effects.push({ kind: 'petrified', on: game.character('ana').id }));
    expect(game.try('bo', 'go', { where: 'west' }).refusal?.code).toBe('sealed');
  });
});

describe('pass-wall', () => {
  it("goes through 10' of rock, and stays open for as long as it is the only way back", () => {
    const game = new Delve({ spells: ['pass-wall'] });
    expect(game.cast(undefined, 'north').buttons).toContain('Go north');
    game.go('north');
    expect(game.place).toContain('Vault');
    game.wait(10).go('tunnel');
    expect(game.place).toContain('Hall');
    expect(refusalTo(game, 'north tunnel')).toBe('no-such');
  });

  it('is wasted on deeper rock', () => {
    const game = new Delve({ spells: ['pass-wall'] });
    expect(game.cast(undefined, 'west').all('nothing-happens')).toHaveLength(1);
    expect(game.character('ana').memorised).toEqual([]);
  });
});

describe('dimension-door', () => {
  it('takes the party out of a fight to a known room, and wins it nothing', () => {
    const game = new Delve({ spells: ['dimension-door'] }, { east: goblins() }, { bo: {} });
    game.go('east');
    expect(game.round('ana', 'cast', { target: 'Hall' }).all('victory')).toEqual([]);
    expect([game.place, game.state.encounter, game.state.expedition.monsterXp]).toEqual(['Hall (1)', undefined, 0]);
    expect(game.go('east').all('met')).toMatchObject([{ how: 'again' }]);
  });

  it.each([
    ['stuck: true', 'Guardroom'],
    ['locked: true', 'Hall'],
    [GATE, 'Hall'],
  ])('cast blind at a door with %s ends in the %s, so that the party is never stranded', (terms, place) => {
    const game = new Delve({ spells: ['dimension-door'] }, door(terms));
    game.cast(undefined, 'east');
    expect(game.place).toContain(place);
  });

  it.each(['dimension-door', 'teleport'])('%s sends away a foe that fails its save', (spell) => {
    const sent = (game: Delve) => game.spawn('ogre').round('ana', 'cast', { target: 'ogre' }).all('sent-away');
    expect(sent(new Delve({ spells: [spell] }))).toHaveLength(1);
    expect(sent(new Delve({ spells: [spell] }).savesPass())).toEqual([]);
  });
});

describe('teleport', () => {
  it.each([
    ['town', 95, 100],
    ['town', 96, 90],
    ['town', 100, 0],
    ['Hall', 50, 100],
    ['Hall', 51, 90],
    ['Hall', 76, 0],
  ])('to %s on a roll of %i leaves the caster with %i hit points, and the rest unhurt', (target, die, hp) => {
    const game = new Delve({ spells: ['teleport'] }, {}, { bo: {} });
    game.go('east');
    game.dice.exploring = repeating(die, 10);
    game.cast(undefined, target);
    expect([game.creature('Ana').hp, game.creature('Bo').hp]).toEqual([hp, 100]);
    expect(game.state.position?.x).toBe(target === 'town' ? undefined : 0);
  });

  it('is safer to a room that the caster has searched', () => {
    const game = new Delve({ spells: ['teleport'] });
    game.dice.hidden = highest;
    game.do('ana', 'search');
    game.go('east');
    game.dice.exploring = repeating(95);
    expect(game.cast(undefined, 'Hall').all('transported')[0]?.landing).toBeUndefined();
  });

  it('is a power of some swords: teleportation', () => {
    const game = new Delve({ class: 'fighter', wields: [{ item: 'sword-plus-1', powers: ['teleportation'] }] });
    game.use('sword');
    expect(game.state.position).toBeUndefined();
  });

  it('helm-of-teleportation works once, then freely once primed, until it is turned on a foe', () => {
    const game = new Delve({ spells: ['teleport'], wields: ['helm-of-teleportation'] });
    const isSpent = () => game.character('ana').items[0]?.charges === 0;
    game.go('east');
    game.use('helm', 'Hall');
    expect(isSpent()).toBe(true);
    game.cast('teleport', 'helm');
    for (const place of ['Guardroom', 'Hall']) game.use('helm', place);
    expect([game.place, isSpent()]).toEqual(['Hall (1)', false]);
    game.spawn('ogre').round('ana', 'use', { item: 'helm', target: 'ogre' });
    expect(isSpent()).toBe(true);
  });
});

describe('rising', () => {
  const chute = { east: 'trap: { name: chute, chute: { level: 2, room: 2 } }' };
  const sword = { item: 'sword-plus-1', powers: ['levitation'] };
  const hero = {
    class: 'elf',
    spells: ['levitate'],
    wields: [sword, 'boots-of-levitation'],
    carries: ['potion-of-levitation', 'rope-of-climbing'],
  };
  const rise = (game: Delve, means: string, target?: string) =>
    means === 'levitate' ? game.cast(means, target) : game.use(means, target);
  const LIFTS = ['levitate', 'sword', 'boots-of-levitation', 'potion-of-levitation'];

  it.each([...LIFTS, 'rope-of-climbing'])('%s gets the party back up a chute', (means) => {
    const game = new Delve(hero, chute);
    springTrap(game);
    expect(game.place).toContain('Oubliette');
    rise(game, means, 'chute');
    expect(game.place).toContain('Guardroom');
  });

  it.each(LIFTS)("%s is out of a goblin's reach, until its user strikes a blow", (means) => {
    const game = new Delve(hero);
    rise(game, means);
    game.spawn('goblin', { hp: 50 }).endure();
    expect(game.character('ana').hp).toBe(100);
    game.round('ana', 'attack');
    expect(game.character('ana').hp).toBeLessThan(100);
  });

  it('leaves a pit to the next in line', () => {
    const game = new Delve(hero, { east: 'trap: { name: pit, victims: first, steps: [damage: 1d6] }' }, { bo: {} });
    game.use('boots-of-levitation');
    springTrap(game);
    expect([game.creature('Ana').hp, game.creature('Bo').hp]).toEqual([100, 99]);
  });

  it("is not out of an ogre's reach", () => {
    const game = new Delve(hero);
    game.cast();
    game.spawn('ogre').endure();
    expect(game.character('ana').hp).toBeLessThan(100);
  });
});
