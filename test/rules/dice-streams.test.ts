import { describe, expect, it } from 'vitest';
import { roll } from '../../src/rules/dice/roll.ts';
import { check, Dice, diceStateSchema, freshStream, pick, type Stream } from '../../src/rules/dice/stream.ts';
import { loadedDice } from '../support/loaded-dice.ts';

const rolls = (stream: Stream, length = 20) => Array.from({ length }, () => stream.die(20));
const newDice = (seed = 'seed') => new Dice({ seed, streams: {} });

describe('streams', () => {
  it('repeat for the same seed and name, and for no other', () => {
    const combat = rolls(newDice().stream('combat'));
    expect(rolls(newDice().stream('combat'))).toEqual(combat);
    expect(rolls(newDice().stream('treasure'))).not.toEqual(combat);
    expect(rolls(newDice('other').stream('combat'))).not.toEqual(combat);
  });

  it('are not shifted by rolls on another', () => {
    const busy = newDice();
    rolls(busy.stream('free'));
    expect(rolls(busy.stream('combat'))).toEqual(rolls(newDice().stream('combat')));
  });

  it('resume from JSON where they stopped, even after a post that left them alone', () => {
    let json = JSON.stringify({ seed: 'seed', streams: {} });
    const post = (name: 'combat' | 'free') => {
      const state = diceStateSchema.parse(JSON.parse(json));
      const dice = new Dice(state);
      const rolled = rolls(dice.stream(name), 10);
      dice.save();
      json = JSON.stringify(state);
      return rolled;
    };
    const before = post('combat');
    post('free');
    expect([...before, ...post('combat')]).toEqual(rolls(newDice().stream('combat')));
  });

  it('leave the snapshot alone until saved', () => {
    const state = { seed: 'seed', streams: {} };
    rolls(new Dice(state).stream('combat'));
    expect(state.streams).toEqual({});
  });
});

describe('chance', () => {
  it('d% spans 1 to 100, evenly', () => {
    const stream = freshStream('seed', 'free');
    const counts = new Map<number, number>();
    for (let rolled = 0; rolled < 20_000; rolled++) {
      const face = roll('d%', stream);
      counts.set(face, (counts.get(face) ?? 0) + 1);
    }
    expect([counts.size, Math.min(...counts.keys()), Math.max(...counts.keys())]).toEqual([100, 1, 100]);
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    const oneInAThousand = 148.2;
    expect(chiSquare).toBeLessThan(oneInAThousand);
  });

  it('a 15% skill passes on 15 and fails on 16', () => {
    expect(check(loadedDice(15), 15, 100)).toEqual({ sides: 100, die: 15, needs: 15, passed: true });
    expect(check(loadedDice(16), 15, 100).passed).toBe(false);
  });

  it('picks by a die with a face for each option, and refuses to pick from none', () => {
    expect(pick(loadedDice(3), ['a', 'b', 'c'])).toBe('c');
    expect(() => pick(freshStream('seed', 'free'), [])).toThrow('nothing to pick');
  });
});
