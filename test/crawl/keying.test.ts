import { describe, expect, it } from 'vitest';
import { writeAdventure } from '../../src/codex/adventure-writer/index.ts';
import { storyOf } from '../../src/crawl/dungeon/adventure.ts';
import { contentsOf, editContents } from '../../src/crawl/editing/edit-room.ts';
import { importAdventure } from '../../src/crawl/editing/import.ts';
import type { Play } from '../../src/crawl/play.ts';
import { chooseRoom } from '../../src/crawl/referee/keyed-rooms.ts';
import { stockDepth, stockOneRoom } from '../../src/crawl/referee/stock.ts';
import { designsAt, suiting } from '../../src/crawl/stocking/designs.ts';
import { actionsIn } from '../../src/crawl/stocking/furnish.ts';
import { goldOfType, worthOf } from '../../src/crawl/stocking/worth.ts';
import { checkSteps } from '../../src/crawl/vocabulary/check.ts';
import { Forecaster } from '../../src/forecast/room-forecast.ts';
import { adventureOf, must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { lowest } from '../support/loaded-dice.ts';
import { TestGame } from '../support/table.ts';
import { warren } from '../support/warren.ts';

const levelIn = (play: Play) => must([...play.levels.values()][0]);

function stocked(depth = 1, down = 5) {
  const { play } = new TestGame({ adventure: warren({ depth, down }) }).view();
  stockDepth(play, { number: depth });
  return play;
}

function edited(fields: object, game = new TestGame({ adventure: warren({ across: 2, down: 1 }) })) {
  const { play } = game.view();
  editContents(play, { room: '2', fields: { ...contentsOf(play, chooseRoom(play, '2')), ...fields } });
  return { play, ...chooseRoom(play, '2') };
}

describe('the second step of stocking', () => {
  it('has working traps and specials for every depth', () => {
    for (const depth of [1, 2, 3, 4, 6, 8, 20]) {
      const { traps, specials } = designsAt(catalogue, depth);
      expect(new Set(suiting(traps, depth).map(({ on }) => on)).size).toBe(2);
      expect(suiting(specials, depth).length).toBeGreaterThan(9);
      for (const { trap } of traps) {
        expect(trap.sprung && trap.steps.length).toBeTruthy();
        expect(checkSteps(trap.steps, catalogue)).toEqual([]);
      }
      for (const { seen, action } of specials) expect(seen && action.beat && action.consequences.length).toBeTruthy();
    }
  });

  it.each(designsAt(catalogue, 1).specials)('makes the special “$name” do something', ({ name, action }) => {
    const game = new TestGame({ adventure: warren({ across: 2, down: 1 }) }).join('ana', 'fighter');
    game.do('gm', 'edit-contents', {
      room: '1',
      fields: { monsters: '', stance: '', treasure: '', trap: '', special: name },
    });
    game.do('ana', 'go', { where: 'dungeon' });
    game.arrange(({ play }) => Object.assign(must(play.game.party[0]), { hp: 50, maxHp: 90 }));
    const standing = () => [game.state.party, game.state.effects, game.state.encounter];
    const before = standing();
    game.dice.combat = lowest;
    expect(game.do('ana', 'do', { action: action.name }).text).toContain(action.beat?.slice(1, 20));
    expect(standing()).not.toEqual(before);
  });

  it('leaves no trap, special or rival party for the referee to design', () => {
    const play = stocked(3, 16);
    const level = levelIn(play);
    for (const room of level.rooms) {
      expect(!!(room.trap ?? room.caches[0]?.trap)).toBe(room.stocked?.contents === 'trap');
      expect(actionsIn(play, level, room)).toHaveLength(Number(room.stocked?.contents === 'special'));
      if (room.encounter?.npcParty) expect(room.notes).toMatch(/^The /);
    }
  });

  it('rerolls one room, changes no other, and leaves nothing of the old roll', () => {
    const play = stocked();
    const others = () =>
      levelIn(play)
        .rooms.slice(1)
        .map((room) => [room, actionsIn(play, levelIn(play), room)]);
    const before = others();
    for (let count = 0; count < 40; count++) {
      stockOneRoom(play, { room: '1', reroll: true });
      const { level, room } = chooseRoom(play, '1');
      expect(actionsIn(play, level, room)).toHaveLength(Number(room.stocked?.contents === 'special'));
      if (room.stocked?.contents === 'empty') expect(room.trap ?? room.description ?? room.notes).toBeUndefined();
    }
    expect(others()).toEqual(before);
  });

  it('gives a room the same roll alone as with its level', () => {
    const { play } = new TestGame({ adventure: warren() }).view();
    const together = stocked();
    for (const room of ['29', '7', '15']) {
      stockOneRoom(play, { room });
      const [alone, withLevel] = [play, together].map((one) => chooseRoom(one, room).room);
      expect([alone?.stocked, alone?.encounter?.monsters]).toEqual([
        withLevel?.stocked,
        withLevel?.encounter?.monsters,
      ]);
    }
  });

  it('survives export and import', () => {
    const play = stocked();
    const again = adventureOf(writeAdventure({ ...play.setting, levels: [...play.levels.values()] }));
    expect(again.levels).toEqual([levelIn(play)]);
    expect(storyOf(again)).toEqual(storyOf(play.setting));
  });

  it("moves a file's story with its rooms when it is added under another name", () => {
    const play = stocked();
    const count = storyOf(play.setting).interactions.length;
    importAdventure(play, { adventure: { ...play.setting, levels: [levelIn(play)] }, mode: 'add' });
    expect(count).toBeGreaterThan(0);
    for (const level of play.levels.values())
      expect(level.rooms.flatMap((room) => actionsIn(play, level, room))).toHaveLength(count);
  });
});

describe('what a room is worth', () => {
  it('is an average: type J is 25% of 1d4 × 1,000 cp and 10% of 1d3 × 1,000 sp', () => {
    expect(goldOfType(catalogue, 'J')).toBeCloseTo(0.25 * 25 + 0.1 * 200);
  });

  it('adds up coins, valuables and experience', () => {
    const { play, level, room } = edited({
      monsters: '1d3 skeletons',
      treasure: 'box: 1,000 sp, 2 gems worth 50, sword +1, flaming',
    });
    expect(room.caches[0]?.items.map(({ item }) => item)).toEqual(['gem', 'sword-plus-1-flaming']);
    expect(worthOf(play, level, room)).toEqual({ gold: 200, monsterXp: 20 });
  });
});

describe('a forecast', () => {
  it('can be made for every monster, and for rival adventurers', async () => {
    const { play, level, room } = edited({});
    const forecaster = new Forecaster(play, level);
    const encounters = [
      ...catalogue.monsters.all.map(({ id }) => ({ monsters: [{ monster: id, count: '2' }], hoard: true })),
      { monsters: [], npcParty: { kind: 'expert' as const, count: 6 }, hoard: false },
    ];
    for (const encounter of encounters) expect((await forecaster.odds(room, encounter, 2)).fights).toBe(2);
  });

  it('fights 500 times, and changes nothing in the game', async () => {
    const game = new TestGame({ adventure: warren({ across: 2, down: 1 }) }).join('ana', 'magic-user');
    const { play, level, room } = edited({ monsters: '4 ogres' }, game);
    const before = JSON.stringify([play.game, play.told]);
    const { fights, wipes, withDeath } = await new Forecaster(play, level).odds(room, must(room.encounter));
    expect([fights, withDeath]).toEqual([500, wipes]);
    expect(wipes).toBeGreaterThan(480);
    play.dice.save();
    expect(JSON.stringify([play.game, play.told])).toBe(before);
  });
});
