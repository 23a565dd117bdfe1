import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { journalView } from '../../src/crawl/story/journal.ts';
import { toId } from '../../src/rules/names.ts';
import { catalogue } from '../support/catalogue.ts';
import { highest } from '../support/loaded-dice.ts';
import { TestGame } from '../support/table.ts';
import { SAMPLES, sampleText } from './support.ts';

/** A game of a sample with two fighters, who have just gone in. `spec` is the file, from which the beats to expect are taken. */
function enter(name: string) {
  const text = sampleText(`osrlib/${name}.json`);
  const game = new TestGame({ adventure: text }).join('ana', 'fighter', { str: 18 }).join('bo', 'fighter');
  game.dice.wandering = highest;
  game.do('ana', 'go', { where: 'dungeon' });
  const carried = (item: string) =>
    game.state.party
      .flatMap((one) => one.items ?? [])
      .reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
  return {
    game,
    carried,
    spec: JSON.parse(text).payload,
    go: (where: string) => game.try('ana', 'go', { where }),
    /** Eastward, for the walk stops wherever there is something to see. */
    walkTo(x: number) {
      for (let step = 0; step < x && game.state.position.x < x; step++) game.do('ana', 'go', { where: 'east' });
    },
    open: (which: string) => game.try('ana', 'open-door', { which }),
    journal: () => journalView(game.view().play),
  };
}

describe.skipIf(!existsSync(SAMPLES))('the osrlib samples', () => {
  it('use ids that all resolve', () => {
    const [, monsters, equipment, magic] = readFileSync(`${SAMPLES}/../reference/osrlib-ids.txt`, 'utf8').split(
      /^## .*$/m,
    );
    const ids = (list: string) => list.match(/^\w+/gm).map(toId);
    expect(ids(monsters).filter((id) => !catalogue.monsters.find(id))).toEqual([]);
    expect(ids(equipment + magic).filter((id) => !catalogue.items.find(id))).toEqual([]);
  });

  it('fixture_gated: a key opens its gate, the ferryman takes his toll, and the referee supplies the sigil', () => {
    const { game, go, open, carried, spec } = enter('fixture_gated');
    const { edges, transitions } = spec.dungeons[0].levels[0];
    const beats = (edge: string) => edges[edge].door.requires.narrative;
    expect(open('east').refusal).toMatchObject({ code: 'gate', beat: beats('2,0:west').refusal });
    game.do('ana', 'take');
    expect(open('east').all('gate-passed')).toMatchObject([{ beat: beats('2,0:west').success }]);
    go('east');
    expect(go('down').all('gate-passed')).toMatchObject([{ beat: transitions[0].requires.narrative.success }]);
    expect([carried('brass-key'), carried('ferrymans-token')]).toEqual([1, 0]);
    go('up');
    expect(go('down').refusal).toMatchObject({ code: 'gate', beat: transitions[0].requires.narrative.refusal });
    expect(open('east').refusal).toMatchObject({ code: 'gate', beat: beats('4,0:west').refusal });
    game.do('gm', 'grant', { item: 'sanctum_sigil' });
    open('east');
    expect(game.state.position).toMatchObject({ x: 4, y: 0 });
  });

  it('fixture_portcullis: the referee’s flag raises the grille, and the ambush brings a third goblin', () => {
    const { game, open, walkTo, journal, spec } = enter('fixture_portcullis');
    walkTo(2);
    expect(open('east').refusal).toMatchObject({ code: 'gate' });
    game.do('gm', 'flag', { key: 'keep.lever', value: 'pulled' });
    walkTo(4);
    expect(game.state.encounter.groups.flatMap(({ members }) => members)).toHaveLength(3);
    expect(journal().entries.map(({ beat }) => beat.text)).toEqual(
      spec.triggers.map(({ narrative }) => narrative.journal),
    );
  });

  it('fixture_barrow: the crypt reveals the hidden objective, and the referee’s flag wins the quest', () => {
    const { game, go, walkTo, journal } = enter('fixture_barrow');
    const objectives = () => journal().quests[0].objectives.map(({ achieved }) => achieved);
    expect(objectives()).toEqual([false]);
    walkTo(2);
    game.do('ana', 'open-chest');
    game.try('ana', 'take');
    expect(objectives()).toEqual([true]);
    go('east');
    expect(objectives()).toEqual([true, false]);
    const { purse } = game.character('ana');
    game.do('gm', 'flag', { key: 'barrow.rite', value: 'spoken' });
    expect(journal().won).toBe(true);
    expect([game.character('ana').purse - purse, game.character('bo').xp]).toEqual([100, 100]);
    expect(game.state.flags).toContainEqual({ key: 'quest.idol', value: 'recovered' });
  });

  it('example_tui_crawler: the quest is won only by coming home with the idol', () => {
    const { game, go, walkTo, journal } = enter('example_tui_crawler');
    walkTo(2);
    game.do('gm', 'dismiss');
    go('town');
    expect(journal().quests[0].objectives.map(({ achieved }) => achieved)).toEqual([false, false]);
    go('dungeon');
    walkTo(4);
    game.do('ana', 'take');
    expect(journal().won).toBe(false);
    go('town');
    expect(journal().won).toBe(true);
    expect(game.character('bo').xp).toBeGreaterThanOrEqual(1200);
  });

  it('editor_small_module: the lever opens its gate, the stairs burn a torch, and the idol pays everyone', () => {
    const { game, go, open, carried, journal, spec } = enter('editor_small_module');
    game.try('gm', 'dismiss');
    game.do('gm', 'move', { where: 'wheel room' });
    expect(journal().entries.map(({ beat }) => beat.text)).toContain(spec.triggers[0].narrative.journal);
    expect(open('south').all('gate-passed')).toHaveLength(1);
    game.do('gm', 'move', { where: 'guard post' });
    game.do('gm', 'grant', { item: 'torch', count: 3 });
    const torches = carried('torch');
    expect(go('down').all('gate-passed')).toMatchObject([{ toll: { item: 'Torch' } }]);
    expect(carried('torch')).toBe(torches - 1);
    const { purse } = game.character('bo');
    game.do('gm', 'grant', { item: 'millstone-idol' });
    expect([journal().won, game.character('bo').purse - purse, game.character('bo').xp]).toEqual([true, 200, 400]);
  });
});
