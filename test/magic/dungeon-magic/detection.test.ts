import { describe, expect, it } from 'vitest';
import { foes } from '../../../src/crawl/battle/ranks.ts';
import { placeState } from '../../../src/crawl/explore/whereabouts.ts';
import { isCharacter } from '../../../src/rules/creature.ts';
import { highest, lowest } from '../../support/loaded-dice.ts';
import { Delve, findings, goblins, PIT } from './support.ts';

const NEXT_DOOR = { east: 10, south: 0 };
const THREE_GOBLINS = [{ name: 'Goblin', count: 3 }];
const cleric = (spell: string) => ({ class: 'cleric', spells: [spell] });
const sword = (power: string) => ({ class: 'fighter', wields: [{ item: 'sword-plus-1', powers: [power] }] });

describe('finding traps', () => {
  it('marks a trap in the next room without naming it, and the party keeps clear of it', () => {
    const game = new Delve(cleric('find-traps'), { east: PIT });
    const cast = game.cast();
    expect(findings(cast)).toEqual([{ sign: 'trap', offset: NEXT_DOOR }]);
    expect(cast.text).not.toContain('pit');
    expect(game.go('east').all('hidden-roll')).toEqual([]);
    expect(placeState(game.view().play).trap).toBe('found');
  });

  it("halts the party when a trap comes within 30', and tells of it only once", () => {
    const game = new Delve(cleric('find-traps'), { far: PIT });
    expect(findings(game.cast())).toEqual([]);
    game.go('east');
    expect(findings(game.go('east'))).toEqual([{ sign: 'trap', offset: { east: 30, south: 0 } }]);
    expect(findings(game.go('east'))).toEqual([]);
  });

  it('ends after 2 turns', () => {
    const game = new Delve(cleric('find-traps'), { far: PIT });
    game.cast();
    game.wait(2).go('east');
    expect(findings(game.go('east'))).toEqual([]);
  });

  it('shows a thief what to disarm on a door and on a chest', () => {
    const hall = `doors: { east: { ${PIT} } }\ntreasure: { container: coffer, ${PIT} }`;
    const game = new Delve(cleric('find-traps'), { hall }, { bo: { class: 'thief' } });
    expect(findings(game.cast())).toMatchObject([{ on: 'east door' }, { on: 'coffer' }]);
    for (const which of ['east door', 'coffer'])
      expect(game.do('bo', 'disarm', { which }).all('disarmed')).toHaveLength(1);
  });

  it('reads the same whatever lies behind a secret door', () => {
    const [safe, trapped] = [{}, { closet: PIT }].map((key) => new Delve(cleric('find-traps'), key).cast().text);
    expect(trapped).toBe(safe);
  });
});

describe.each(['detect-magic-c', 'detect-magic-mu'])('%s', (spell) => {
  it('picks out the enchanted sword in a pack, and leaves it unidentified', () => {
    const game = new Delve({ spells: [spell], carries: ['dagger', { item: 'sword-plus-2', unidentified: true }] });
    expect(findings(game.cast())).toMatchObject([{ sign: 'aura', on: 'Sword', owner: { name: 'Ana' } }]);
    expect(game.character('ana').items[1]?.unidentified).toBe(true);
  });

  it('counts the magic in a chest, and enchanted creatures', () => {
    const east = 'encounter: { monsters: [{ monster: gargoyle, count: 2 }] }';
    const game = new Delve(
      { spells: [spell] },
      { hall: 'treasure: { container: box, items: [rope-of-climbing, dagger] }', east },
    );
    expect(findings(game.cast())).toMatchObject([
      { of: 'object', count: 1 },
      { of: 'creature', count: 2, offset: NEXT_DOOR },
    ]);
  });
});

describe.each(['detect-evil-c', 'detect-evil-mu'])('%s', (spell) => {
  it.each([
    [goblins('hostile'), 1],
    [goblins('friendly'), 0],
    ['encounter: { monsters: [{ monster: wolf, count: 3 }], stance: attacking }', 0],
    ['encounter: { monsters: [{ monster: skeleton, count: 3 }] }', 1],
    ['treasure: { items: [sword-minus-1-cursed] }', 1],
    [PIT, 0],
  ])('senses in %s: %i', (east, count) => {
    expect(findings(new Delve({ spells: [spell] }, { east }).cast())).toHaveLength(count);
  });
});

describe('hearing and seeing what is next door', () => {
  it('esp takes a turn, and the number and mood that it hears are those that the party meets, unsurprised', () => {
    const game = new Delve(
      { spells: ['esp'] },
      { east: 'encounter: { monsters: [{ monster: goblin, count: 3d20 }] }' },
    );
    const [heard] = findings(game.cast());
    expect(game.state.clock).toBeGreaterThanOrEqual(60);
    game.dice.encounter = lowest;
    const met = game.go('east');
    expect(met.all('met')[0]?.surprised).not.toBe('party');
    expect(heard).toMatchObject({
      crowds: [{ count: foes(game.view().play).length }],
      mood: met.all('stance')[0]?.stance,
    });
  });

  it('esp hears nothing of the undead, or through rock', () => {
    const east = 'encounter: { monsters: [{ monster: ghoul, count: 1 }] }';
    expect(findings(new Delve({ spells: ['esp'] }, { east, vault: goblins() }).cast())).toEqual([]);
  });

  it('clairvoyance shows a room only through living eyes', () => {
    const seen = new Delve({ spells: ['clairvoyance'] }, { east: goblins() }).cast();
    expect(findings(seen)).toMatchObject([{ description: 'Bunks line the walls.', crowds: THREE_GOBLINS }]);
    expect(findings(new Delve({ spells: ['clairvoyance'] }).cast())).toEqual([]);
  });

  it('wizard-eye scouts an empty room too, but not past a shut door', () => {
    const game = new Delve({ spells: ['wizard-eye'] }, { hall: 'doors: { east: { open: true } }', far: goblins() });
    expect(findings(game.cast())).toMatchObject([{ sign: 'scene', width: 20, length: 10, crowds: [] }]);
  });

  it.each([
    ['potion-of-esp', 'hostile'],
    ['potion-of-clairaudience', 'hostile'],
    ['potion-of-clairvoyance', undefined],
  ])('%s tells of the goblins, and lasts 1d6+6 turns', (item, mood) => {
    const game = new Delve({ carries: [item] }, { east: goblins() });
    expect(findings(game.use(item))).toMatchObject([{ crowds: THREE_GOBLINS, ...(mood && { mood }) }]);
    expect(game.wait(6).effectsOn(game.character('ana'))).toHaveLength(1);
    expect(game.wait(1).effectsOn(game.character('ana'))).toEqual([]);
  });

  it('medallion-of-esp-90 reaches further than medallion-of-esp-30', () => {
    const heard = (item: string) => findings(new Delve({ wields: [item] }, { far: goblins() }).useWith(highest, item));
    expect(heard('medallion-of-esp-90')).toHaveLength(1);
    expect(heard('medallion-of-esp-30')).toEqual([]);
  });

  it.each([
    [[], true],
    [['amulet-of-protection-against-scrying'], undefined],
  ])('a medallion that misfires on someone wearing %j warns the next room: %s', (worn, warned) => {
    const game = new Delve({ wields: worn, carries: ['medallion-of-esp-30'] }, { east: goblins() });
    expect(findings(game.useWith(lowest, 'medallion-of-esp-30'))).toEqual([]);
    expect(
      Object.values(game.state.explored)
        .flatMap(({ places }) => Object.values(places))
        .find((place) => place.warned)?.warned,
    ).toBe(warned);
  });

  it.each([
    ['crystal-ball', undefined],
    ['crystal-ball-with-clairaudience', { mood: 'hostile' }],
    ['crystal-ball-with-esp', { mood: 'hostile' }],
  ])('%s shows what is beyond a door, three times a day', (item, more) => {
    const game = new Delve({ carries: [item] }, { east: goblins() });
    for (let times = 0; times < 3; times++)
      expect(findings(game.use(item, 'east'))).toMatchObject([{ crowds: THREE_GOBLINS }, ...(more ? [more] : [])]);
    expect(game.try('ana', 'use', { item }).refusal?.code).toBe('used-up-today');
  });

  it('a crystal ball does not show a rival who wears the amulet', () => {
    const game = new Delve(
      { carries: ['crystal-ball'] },
      { east: 'encounter: { npcParty: { kind: basic, count: 3 }, stance: friendly }' },
    );
    game.go('east');
    game.arrange(({ play }) => {
      const [rival] = foes(play).filter(isCharacter);
      rival?.items.push({ item: 'amulet-of-protection-against-scrying', count: 1, equipped: true });
    });
    game.go('west');
    expect(findings(game.use('crystal-ball', 'Guardroom'))).toMatchObject([{ crowds: [{ count: 2 }] }]);
  });

  it('helm-of-telepathy hears minds next door, and speaks to those at hand', () => {
    const game = new Delve({ wields: ['helm-of-telepathy'] }, { east: goblins('uncertain') });
    expect(findings(game.use('helm'))).toMatchObject([{ crowds: THREE_GOBLINS }]);
    game.go('east');
    game.dice.encounter = highest;
    game.use('helm');
    expect(game.state.encounter?.stance).toBe('friendly');
  });
});

describe('looking at a creature', () => {
  it('know-alignment tells that a goblin is chaotic', () => {
    const game = new Delve(cleric('know-alignment')).spawn('goblin');
    expect(game.round('ana', 'cast').all('alignment-read')).toMatchObject([{ alignment: 'chaotic' }]);
  });

  it.each([
    ['detect-invisible', (game: Delve) => game.cast()],
    ['wand-of-enemy-detection', (game: Delve) => game.use('wand')],
  ])('%s lets the party strike the invisible', (_, act) => {
    const game = new Delve({ spells: ['detect-invisible'], wields: ['dagger'], carries: ['wand-of-enemy-detection'] });
    act(game);
    game.spawn('ogre').arrange(({ play }) => play.game.effects.push({ kind: 'invisible', on: game.foe.id }));
    game.round('ana', 'attack');
    expect(game.foe.hp).toBeLessThan(game.foe.maxHp);
  });
});

describe('pointing the way', () => {
  it.each(['locate-object-c', 'locate-object-mu'])(
    '%s gives a bearing with no distance, and can be asked again',
    (spell) => {
      const game = new Delve({ spells: [spell] });
      const { text } = game.cast(undefined, undefined, 'stairs down');
      expect(text).toContain('To the east');
      expect(text).not.toMatch(/\d0' east/);
      expect(findings(game.cast('take a bearing'))).toMatchObject([{ what: 'stairs down' }]);
    },
  );

  it('sword-plus-1-locate-objects finds a potion through rock, once a day', () => {
    const item = 'sword-plus-1-locate-objects';
    const game = new Delve({ class: 'fighter', wields: [item] }, { vault: 'treasure: { items: [potion-of-healing] }' });
    expect(game.use(item, undefined, 'potion').text).toContain('To the north');
    expect(game.try('ana', 'use', { item, choice: 'potion' }).refusal?.code).toBe('used-up-today');
  });

  it('potion-of-treasure-finding passes over a nearer hoard for the richest', () => {
    const key = { east: 'treasure: { coins: { cp: 9000 } }', far: 'treasure: { coins: { gp: 100 } }' };
    const game = new Delve({ carries: ['potion-of-treasure-finding'] }, key);
    expect(findings(game.use('potion'))).toEqual([{ sign: 'hoard', offset: { east: 60, south: 0 } }]);
  });

  it.each([
    'treasure: { types: [G] }',
    'encounter: { monsters: [{ monster: dwarf-monster, count: 1 }], stance: friendly, hoard: true }',
  ])('the hoard that magic rolled early is the one found: %s', (east) => {
    const game = new Delve(sword('detect-gems'), { east });
    game.use('sword');
    const [early] = Object.values(game.state.explored).flatMap(({ places }) =>
      Object.values(places).flatMap(({ lair, caches }) => lair ?? caches?.[0]?.contents ?? []),
    );
    game.go('east');
    if (game.state.encounter)
      game
        .arrange(({ play }) => {
          for (const foe of foes(play)) foe.hp = 1;
        })
        .round('ana', 'attack');
    expect(early?.items.length || early?.coins.gp).toBeTruthy();
    expect(placeState(game.view().play).floor).toEqual(early);
  });
});

describe('wands, rings and swords', () => {
  const key = {
    hall: 'treasure: { container: niche, hidden: true }\nconstructionTrick: The floor slopes.',
    east: `${goblins()}\n${PIT}\nconstructionTrick: A wall slides.\ntreasure: { coins: { gp: 1000, sp: 999 }, items: [{ item: gem, count: 4 }, rope-of-climbing] }`,
  };
  const secretDoor = { sign: 'secret-door', direction: 'south' };
  const xRay = [secretDoor, { sign: 'cache', what: 'niche' }, ...Array(3).fill({ sign: 'scene' })];

  it.each([
    ['wand-of-trap-detection', [{ sign: 'trap' }]],
    ['wand-of-secret-door-detection', [secretDoor]],
    ['wand-of-magic-detection', [{ of: 'object', count: 1 }]],
    ['wand-of-metal-detection', [{ metals: ['gold'] }]],
    ['wand-of-enemy-detection', [{ crowds: THREE_GOBLINS }]],
  ])('%s spends a charge on what is there', (item, found) => {
    const game = new Delve({ carries: [{ item, charges: 5 }] }, key);
    expect(findings(game.use(item))).toMatchObject(found);
    expect(game.character('ana').items[0]?.charges).toBe(4);
  });

  it.each([
    ['clairaudience', [{ crowds: THREE_GOBLINS }]],
    ['clairvoyance', [{ sign: 'scene', crowds: THREE_GOBLINS }]],
    ['detect-evil-or-good', [{ of: 'creature', count: 3 }]],
    ['detect-gems', [{ sign: 'gems', count: 4 }]],
    ['detect-magic', [{ of: 'object', count: 1 }]],
    ['detect-metals', [{ metals: ['gold'] }]],
    ['detect-shifting-architecture', [{ what: 'A wall slides.' }]],
    ['detect-slopes', [{ what: 'The floor slopes.' }]],
    ['detect-traps', [{ sign: 'trap' }]],
    ['esp', [{ mood: 'hostile' }]],
    ['telepathy', [{ mood: 'hostile' }]],
    ['locate-secret-doors', [secretDoor]],
    ['see-invisible-objects', [{ sign: 'cache', what: 'niche' }]],
    ['x-ray-vision', xRay],
  ])('a sword with %s', (power, found) => {
    expect(findings(new Delve(sword(power), key).use('sword'))).toMatchObject(found);
  });

  it('ring-of-x-ray-vision finds a secret door that the party can then use', () => {
    const game = new Delve({ wields: ['ring-of-x-ray-vision'] }, key);
    expect(findings(game.use('ring'))).toMatchObject(xRay);
    game.go('south');
    expect(game.place).toContain('Closet');
  });
});
