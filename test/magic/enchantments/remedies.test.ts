import { describe, expect, test } from 'vitest';
import { acOf, speedOf, thac0Of } from '../../../src/crawl/stats.ts';
import { DAY, TURN } from '../../../src/rules/time.ts';
import { repeating } from '../../support/loaded-dice.ts';
import { CLERIC, Duel } from './support.ts';

/** Ana, and Bo who died of something so many rounds ago. */
function mourning(spell: string, of: string, rounds: number, level = 1): Duel {
  const game = new Duel(spell, {}, { bo: { level, wields: ['sword', 'plate-mail'] } });
  return game.change('Bo', { hp: 0, died: { at: game.state.clock - rounds, of: [of] } });
}

describe('cures', () => {
  test.each([
    ['cure-light-wounds', 2],
    ['cure-serious-wounds', 4],
  ])('%s heals the worst hurt', (spell, healed) => {
    const game = new Duel(spell, CLERIC, { bo: {} }).change('Bo', { hp: 50 });
    game.cast();
    expect(game.character('bo').hp).toBe(50 + healed);
  });

  test('cure light wounds ends paralysis instead of healing', () => {
    const game = new Duel('cure-light-wounds', CLERIC, { bo: {} }).change('Bo', { hp: 50 }).afflict('Bo', 'paralysed');
    game.cast();
    expect([game.character('bo').hp, game.effectsOn(game.character('bo'))]).toEqual([50, []]);
  });

  test.each([
    ['cure-disease', 'diseased'],
    ['neutralize-poison', 'poisoned'],
    ['remove-curse-c', 'cursed'],
    ['remove-curse-mu', 'cursed'],
    ['dispel-evil', 'cursed'],
    ['remove-fear', 'afraid'],
    ['stone-to-flesh', 'petrified'],
  ])('%s finds whoever is %s, and cures it', (spell, kind) => {
    const game = new Duel(spell, {}, { bo: {} }).afflict('Bo', kind);
    game.cast();
    expect(game.effectsOn(game.character('bo'))).toEqual([]);
  });

  test("remove fear needs a save against magical terror, with the caster's level added", () => {
    const game = new Duel('remove-fear', CLERIC, { bo: {} }).afflict('Bo', 'afraid', 1);
    expect(game.cast().all('saved')[0]?.roll).toMatchObject({ bonus: 9, passed: false });
    expect(game.effectsOn(game.character('bo'))).toEqual(['afraid']);
  });

  test.each([
    [9, 1, []],
    [12, 15, ['cursed']],
    [12, 16, []],
  ])('dispel magic at level 9, on a spell of level %i and a roll of %i, leaves %j', (level, percent, left) => {
    const game = new Duel('dispel-magic').afflict('Ana', 'cursed', level).afflict('Ana', 'poisoned');
    game.dice.combat = repeating(percent);
    game.cast();
    expect(game.effectsOn(game.ana)).toEqual([...left, 'poisoned']);
  });
});

describe('the dead', () => {
  test.each([
    ['neutralize-poison', 'poison', 10, 1],
    ['neutralize-poison', 'poison', 11, 0],
    ['neutralize-poison', 'edged', 1, 0],
    ['raise-dead', 'edged', 8 * DAY, 1],
    ['raise-dead', 'edged', 9 * DAY, 0],
    ['raise-dead', 'disintegration', 1, 0],
  ])('%s at level 9, on one dead of %s for %i rounds, gives %i hp', (spell, of, rounds, hp) => {
    const game = mourning(spell, of, rounds);
    game.cast({ target: 'Bo' });
    expect(game.character('bo').hp).toBe(hp);
  });

  test('the raised need a fortnight in bed', () => {
    const game = mourning('raise-dead', 'edged', 1);
    game.cast();
    expect(game.left('convalescent')).toBe(14 * DAY - 1);
  });

  test.each([
    [6, 8, 'magic-user', 6],
    [6, 2, 'magic-user', 2],
    [9, 8, 'fighter', 6],
  ])('reincarnation on a %i brings a fighter of level %i back as a %s of level %i', (d10, was, classId, level) => {
    const game = mourning('reincarnation', 'edged', 100 * DAY, was);
    game.dice.creation = repeating(d10);
    game.cast();
    const bo = game.character('bo');
    expect(bo).toMatchObject({ classId, level, hp: bo.maxHp });
    expect(bo.items.some(({ equipped }) => equipped)).toBe(classId === 'fighter');
    expect(bo.spellBook.length > 0).toBe(classId === 'magic-user');
  });

  test('reincarnation on an 8 gives the body of a monster of the same alignment', () => {
    const game = mourning('reincarnation', 'edged', 1, 6).change('Bo', { alignment: 'chaotic' });
    game.dice.creation = repeating(8);
    expect(game.cast().text).toContain('as an ogre');
    expect(acOf(game.view().play, game.character('bo'))).toBe(5);
  });
});

describe('polymorph', () => {
  test("polymorph self borrows a shape's attacks and speed for 6 turns and 1 a level, and stops spells", () => {
    const game = new Duel('polymorph-self', { spells: ['polymorph-self', 'shield'] });
    const own = thac0Of(game.view().play, game.ana);
    game.cast({ choice: 'troll' });
    expect([thac0Of(game.view().play, game.ana), game.left('polymorphed')]).toEqual([own, 15 * TURN - 1]);
    expect(game.try('ana', 'cast', { spell: 'shield' }).refusal).toMatchObject({ because: 'polymorphed' });
    const round = game.spawn('ogre', { hp: 50 }).round('ana', 'attack');
    expect(round.all('attack').map(({ weapon }) => weapon)).toEqual(['talon', 'talon', 'bite', 'club']);
    expect(round.all('regenerated')).toEqual([]);
  });

  test("polymorph self refuses a shape of more hit dice than the caster's level", () => {
    const refused = new Duel('polymorph-self').try('ana', 'cast', { choice: 'purple worm' });
    expect(refused.refusal).toMatchObject({ code: 'no-such' });
  });

  test('polymorph others changes all but the hit points, and is shed at death', () => {
    const game = new Duel('polymorph-others').spawn('ogre', { hp: 2 });
    game.cast({ choice: 'giant rat' });
    expect(game.foe).toMatchObject({ template: 'giant-rat', hp: 2 });
    game.round('ana', 'attack');
    game.round('ana', 'attack');
    expect(game.state.expedition.monsterXp).toBe(125);
  });

  test('polymorph others cannot more than double hit dice', () => {
    const game = new Duel('polymorph-others').spawn('orc');
    game.cast({ choice: 'ogre' });
    expect(game.foe).toMatchObject({ template: 'orc' });
  });

  test("polymorph others gives a willing friend the shape's powers", () => {
    const game = new Duel('polymorph-others', {}, { bo: { level: 3 } }).change('Bo', { hp: 50 });
    game.cast({ target: 'Bo', choice: 'troll' });
    expect(game.pass(20).character('bo').hp).toBe(100);
  });

  test('a foe makes a rat of its victim', () => {
    const game = new Duel('sleep').spawn('orc');
    game.foeCasts('polymorph-others', 'Ana');
    expect(speedOf(game.view().play, game.ana)).toBe(60);
  });
});
