import { describe, expect, it } from 'vitest';
import { placeState } from '../../../src/crawl/explore/whereabouts.ts';
import { speedOf } from '../../../src/crawl/stats.ts';
import { canSee, isDaylight, isLit } from '../../../src/crawl/time/light.ts';
import { playersMap } from '../../../src/crawl/views/map.ts';
import { must } from '../../adventure/support.ts';
import { lowest } from '../../support/loaded-dice.ts';
import { Delve } from './support.ts';

const lit = (game: Delve) => isLit(game.view().play);
const sees = (game: Delve) => canSee(game.view().play);
const unlit = (game: Delve) => game.arrange(({ play }) => void play.game.effects.splice(0));

describe('light', () => {
  it.each([
    ['light-c', 12],
    ['light-mu', 15],
  ])('%s lights the way for %i turns', (spell, turns) => {
    const game = unlit(new Delve({ spells: [spell] }));
    game.cast();
    expect([lit(game.wait(turns - 1)), lit(game.wait(1))]).toEqual([true, false]);
  });

  it.each([
    ['continual-light-c', true],
    ['continual-light-mu', false],
  ])('%s never goes out, and is daylight: %s', (spell, daylight) => {
    const game = unlit(new Delve({ spells: [spell] }));
    game.cast();
    expect([lit(game.wait(100)), isDaylight(game.view().play)]).toEqual([true, daylight]);
  });

  const FORMS = ['light-c', 'light-mu', 'continual-light-c', 'continual-light-mu'].flatMap((id) => [
    id,
    `${id}:reversed`,
  ]);

  it.each(FORMS)('%s blinds a foe that fails its save', (spell) => {
    const game = new Delve({ spells: [spell] }).spawn('ogre');
    game.round('ana', 'cast', { target: 'ogre' });
    expect([game.effectsOn(game.foe), game.character('ana').hp]).toEqual([['blind'], 100]);
  });

  it("blinds one of the party in a foe's hands, and a second casting lifts that", () => {
    const game = new Delve({ spells: ['light-mu'] }).spawn('ogre');
    game
      .arrange(({ play }) =>
        Object.assign(must(play.game.encounter?.groups[0]?.members[0]), { memorised: [{ spell: 'light-c' }] }),
      )
      .endure();
    expect(game.effectsOn(game.character('ana'))).toEqual(['blind']);
    game.round('ana', 'cast');
    expect(game.effectsOn(game.character('ana'))).toEqual([]);
  });

  it.each([
    ['light-mu:reversed', true],
    ['continual-light-mu:reversed', false],
  ])('%s defeats a torch in that place alone, and a dwarf sees in it: %s', (spell, seen) => {
    const game = new Delve({ spells: [spell] }, {}, { bo: { class: 'dwarf' } });
    game.cast();
    expect([lit(game), sees(game)]).toEqual([false, seen]);
    game.go('east');
    expect(lit(game)).toBe(true);
  });

  it.each([
    ['light-mu:reversed', 'light-mu', true],
    ['continual-light-mu:reversed', 'light-mu', false],
    ['continual-light-mu:reversed', 'continual-light-mu', true],
  ])('after %s, %s restores the torchlight: %s', (first, second, restored) => {
    const game = new Delve({ spells: [first, second] });
    game.cast(first.startsWith('light') ? 'Darkness' : 'Continual Darkness');
    game.cast();
    expect([lit(game), game.state.effects.map(({ kind }) => kind)]).toEqual([restored, ['flame']]);
  });

  it('darkness puts out a light spell', () => {
    const game = unlit(new Delve({ spells: ['light-mu', 'light-mu:reversed'] }));
    game.cast('Light');
    game.cast();
    expect(game.state.effects).toEqual([]);
  });

  it('sword-plus-1-light goes on and off at a word', () => {
    const game = unlit(new Delve({ class: 'fighter', wields: ['sword-plus-1-light'] }));
    expect([0, 1].map(() => game.use('sword') && lit(game.wait(20)))).toEqual([true, false]);
  });

  it('infravision lets a human see with none', () => {
    const game = unlit(new Delve({ spells: ['infravision'] }));
    game.cast();
    expect([sees(game.wait(143)), sees(game.wait(1))]).toEqual([true, false]);
  });
});

describe('provisions', () => {
  it('create-food makes 12 rations, and 12 more for each level past 8th', () => {
    const game = new Delve({ level: 10, spells: ['create-food'] });
    game.cast();
    expect(game.character('ana').items).toEqual([{ item: 'rations-standard', count: 36 }]);
  });

  it.each([
    ['create-water', 7],
    ['purify-food-and-water', 19],
  ])('%s ends thirst, and refills the skins with the rest', (spell, drunk) => {
    const game = new Delve({ spells: [spell] });
    const { id } = game.character('ana');
    game.arrange(({ play }) => Object.assign(play.game.needs, { [id]: { hungry: 0, thirsty: 2, drunk: 30 } })).cast();
    expect(game.state.needs[id]).toEqual({ hungry: 0, thirsty: 0, drunk });
  });

  it('floating-disc bears 5,000 coins more, and drops them after 6 turns', () => {
    const game = new Delve({ spells: ['floating-disc'] }, { hall: 'treasure: { coins: { gp: 5000 } }' });
    game.cast();
    game.do('ana', 'take');
    expect([game.character('ana').loot, speedOf(game.view().play, game.character('ana'))]).toEqual([{ gp: 5000 }, 120]);
    expect(placeState(game.wait(6).view().play).floor?.coins).toEqual({ gp: 3400 });
  });
});

describe('reading', () => {
  const scroll = { item: 'spell-scroll-1', spells: ['sleep'], unidentified: true as const };
  const HELM = 'helm-of-reading-languages-and-magic';

  it.each([
    ['read-magic', (game: Delve) => game.cast()],
    [HELM, (game: Delve) => game.use(HELM)],
  ])('%s deciphers every scroll at once', (_, read) => {
    const game = new Delve({ spells: ['read-magic'], carries: [scroll, scroll], wields: [HELM] });
    expect(read(game).all('scroll-read')).toMatchObject([{ spells: ['Sleep'] }, { spells: ['Sleep'] }]);
  });

  it('the helm shatters at a hit, on a 1 in 10', () => {
    const game = new Delve({ wields: [HELM] }).spawn('goblin');
    game.endure();
    expect(game.character('ana').items).toEqual([]);
  });

  const hoardIn = (game: Delve) =>
    must(
      Object.values(game.state.explored)
        .flatMap(({ places }) => Object.values(places))
        .find(({ charted }) => charted)?.floor,
    );

  it.each([
    ['treasure-map-i', 0, 0, 1],
    ['treasure-map-ii', 0, 12, 0],
    ['treasure-map-iii', 0, 0, 2],
    ['treasure-map-iv', 0, 0, 3],
    ['treasure-map-v', 0, 0, 4],
    ['treasure-map-vi', 0, 0, 5],
    ['treasure-map-vii', 0, 5, 2],
    ['treasure-map-viii', 1000, 0, 0],
    ['treasure-map-ix', 5000, 0, 0],
    ['treasure-map-x', 5000, 0, 1],
    ['treasure-map-xi', 5000, 5, 0],
    ['treasure-map-xii', 6000, 0, 0],
  ])('%s leads to at least %i gp, %i valuables and %i magic items', (item, gp, valuables, magic) => {
    const game = new Delve({ spells: ['read-languages'], carries: [item] });
    game.dice.treasure = lowest;
    game.cast();
    game.use(item);
    const { coins, items } = hoardIn(game);
    const gems = items.reduce((sum, { value, count }) => sum + (value ? count : 0), 0);
    expect([coins.gp ?? 0, gems, items.filter(({ unidentified }) => unidentified).length]).toEqual([
      gp,
      valuables,
      magic,
    ]);
    expect(game.character('ana').items).toEqual([]);
  });

  it('a map says where its hoard is, marks the spot, and the hoard is there', () => {
    const game = new Delve({ carries: ['treasure-map-viii'] });
    game.dice.treasure = lowest;
    expect(game.use('map').text).toContain("10' east of here");
    expect(playersMap(game.view().play, must(game.state.position).level).marks).toEqual([
      { x: 2, y: 0, kind: 'treasure' },
    ]);
    game.go('east');
    game.do('ana', 'take');
    expect(game.character('ana').loot).toEqual({ gp: 1000 });
  });

  it('a map to magic is in cipher, and is kept by one who cannot read it', () => {
    const game = new Delve({ carries: ['treasure-map-i'] });
    expect(game.use('map').all('map-unread')).toHaveLength(1);
    expect(game.character('ana').items).toHaveLength(1);
  });
});
