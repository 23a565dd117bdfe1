import { describe, expect, it } from 'vitest';
import { Baseline } from '../../bench/pace/baseline.ts';
import { visits } from '../../bench/pace/calendar.ts';
import { Playthrough, reopen, save } from '../../src/forecast/player/playthrough.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { DAYS, HOURS } from '../../src/table/pace-state.ts';
import { awaitedUsers } from '../../src/table/window.ts';
import { adventureOf } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { battle, GALLERIES, party } from '../table/support.ts';

const USERS = ['ana', 'bo', 'cy'];

describe("the pace benchmark's calendar", () => {
  it('has everyone look in twice a day, in order, but for one who falls silent', () => {
    const times: Record<string, number[]> = { ana: [], bo: [], cy: [] };
    let latest = 0;
    for (const { user, at } of visits(USERS, 2 * DAYS, freshStream('1', 'calendar'))) {
      if (at > 20 * DAYS) break;
      expect(at).toBeGreaterThanOrEqual(latest);
      latest = at;
      times[user]?.push(at);
    }
    const [silent = [], ...others] = Object.values(times).sort((a, b) => a.length - b.length);
    expect(Math.max(...silent)).toBeLessThan(2 * DAYS);
    for (const own of others) {
      expect(Math.abs(own.length - 40)).toBeLessThanOrEqual(1);
      const gaps = own.slice(1).map((at, index) => (at - (own[index] ?? 0)) / HOURS);
      expect(gaps.filter((gap) => gap < 8 || gap > 16)).toEqual([]);
    }
  });
});

describe("the pace benchmark's baseline", () => {
  function baselineAt(scene: ReturnType<typeof party>) {
    const company = Object.fromEntries(USERS.map((user) => [user, 'fighter']));
    const game = new Playthrough(catalogue, adventureOf(GALLERIES), { company, seed: '1', ruleset: {} });
    const sitting = scene.view();
    sitting.table.host = 'host';
    game.saved = save(sitting);
    return { game, table: new Baseline(game, () => {}) };
  }

  it('has everyone confirm a move, skips the silent after a day, and drops them after two misses', () => {
    const { game, table } = baselineAt(party(USERS));
    for (let misses = 0; misses < 2; misses++) {
      expect(['ana', 'ana', 'bo', 'bo'].map((user) => table.post(user))).toEqual([true, false, true, false]);
      table.waitUntil(game.saved.at + 23 * HOURS);
      expect(table.pending).toBe(true);
      table.waitUntil(game.saved.at + HOURS);
      expect(table.pending).toBe(false);
    }
    table.post('ana');
    table.post('bo');
    expect(table.pending).toBe(false);
  });

  it('has one combatant act at a time, for one round', () => {
    const { game, table } = baselineAt(battle(USERS));
    const round = () => reopen(game.saved, 'host').table.game.encounter?.round ?? 0;
    const [first = '', second = '', third = ''] = awaitedUsers(reopen(game.saved, 'host'));
    const from = round();
    const posted = [first, third, second, third].map((user) => table.post(user));
    expect([posted, round()]).toEqual([[true, false, true, true], from + 1]);
  });
});
