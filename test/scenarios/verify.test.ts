import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { commit } from '../../src/bot/commit.ts';
import { enact } from '../../src/bot/enact.ts';
import { Games } from '../../src/bot/games.ts';
import { readSavedGame } from '../../src/bot/records/import.ts';
import { recordsOf } from '../../src/bot/records/records.ts';
import type { Services } from '../../src/bot/services.ts';
import { engineVersions } from '../../src/bot/versions.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { AutoPlayer } from '../../src/forecast/player/auto-player.ts';
import { sightOf } from '../../src/forecast/player/sight.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { openStore } from '../../src/store/store.ts';
import type { Act } from '../../src/table/acts.ts';
import { must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { doctored, opened, verified } from './records-support.ts';

const HOST = '100';
const COMPANY = { 101: 'fighter', 102: 'cleric', 103: 'thief', 104: 'magic-user' };
const GAME = { id: '1', channelId: '2', guildId: '3' };

/** The bot's own path from a command to the database and on to an export, played by the automatic player. */
async function campaign(commands: number, engineAt = (_command: number): string | undefined => undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-'));
  const store = await openStore(`file:${join(folder, 'games.db')}`);
  const versions = engineVersions(catalogue);
  const { engineVersion } = versions;
  const games = new Games(store, catalogue);
  const services = { catalogue, store, games, versions, cards: { outdate() {} } } as unknown as Services;
  const load = async () => must(await store.load(GAME.channelId));
  const records = async () => recordsOf(services, GAME.channelId, { user: HOST, at }, await load());
  let at = 0;

  async function play(user: string, act: Act): Promise<boolean> {
    const stored = await store.load(GAME.channelId);
    try {
      const decided = await enact(services, act, { user, at }, { stored });
      return !!(await commit(services, decided, String(stored?.revision), GAME));
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  const adventure = await loadShippedAdventure('starter', catalogue);
  await play(HOST, { type: 'start', adventure, options: { seed: 'first', drawn: true, refereed: true, ruleset: {} } });
  let player = new AutoPlayer(COMPANY);
  let movesOnAt = 100;
  for (let turn = 1; turn <= commands; turn++) {
    versions.engineVersion = engineAt(turn) ?? engineVersion;
    at += 60_000;
    const stored = await load();
    if (turn % 23 === 0) {
      const { after: to } = must((await (await records()).undoable())[turn % 5]);
      await play(HOST, { type: 'undo', options: { to, sameDice: turn % 2 === 0 } });
      player = new AutoPlayer(COMPANY);
    } else if (turn % 7 === 0 && stored.deadline) {
      at = Math.max(at, stored.deadline);
      await play('clock', { type: 'deadline', options: {} });
    } else if (turn % 90 === 0) {
      await play(HOST, { type: 'export', options: { seed: `export ${turn}` } });
    } else if (
      turn >= movesOnAt &&
      (await play(HOST, { type: 'next', adventure, options: { seed: `next ${turn}` } }))
    ) {
      movesOnAt = turn + 100;
    } else {
      const sight = sightOf(await games.open(stored, { user: HOST, at }), Object.keys(COMPANY));
      for (const { user, command } of player.moves(sight)) if (await play(user, command)) break;
    }
  }
  const { file } = await (await records()).export();
  await store.close();
  rmSync(folder, { recursive: true });
  return file.bytes;
}

describe('verifying a long game', () => {
  let bytes: Uint8Array;
  beforeAll(async () => {
    bytes = await campaign(600);
  }, 120_000);

  const eventIn = ({ log }, type: string) =>
    log.flatMap(({ events }) => events).findLast(({ event }) => event.type === type).event;

  test('confirms it, deadlines, undoing, new seeds and all', () => {
    const { log } = opened(bytes);
    expect(log.length).toBeGreaterThan(500);
    expect(log.map(({ command }) => command.type)).toEqual(
      expect.arrayContaining(['deadline', 'undo', 'export', 'next', 'attack', 'vote']),
    );
    expect(verified(bytes)).toEqual({
      sound: true,
      report: expect.stringContaining(`Confirmed ${log.length} of ${log.length}`),
    });
    expect(readSavedGame({ name: 'game', bytes }, catalogue).table).toEqual(opened(bytes).table);
  });

  test.each([
    ['a roll', (file) => eventIn(file, 'hidden-roll').roll.die++, /The log has\n.*hidden-roll/],
    ['a seed', ({ log }) => Object.assign(log[0].command.options, { seed: 'other' }), /command 1 /],
    ['a hash', (file) => Object.assign(eventIn(file, 'seeded'), { hash: '0' }), /"hash":"0"/],
    ['a missing command', ({ log }) => log.splice(40, 1), /where command 41 should/],
    ['the final state', ({ table }) => table.game.clock++, /does not leave the game as the file has it/],
  ])('fails on doctoring of %s', (_name, change, problem) => {
    expect(verified(doctored(bytes, change))).toEqual({ sound: false, report: expect.stringMatching(problem) });
  });
});

test('what was played on another version is named, and what follows is checked', { timeout: 60_000 }, async () => {
  // The undo of the 46th turn reaches back into the other version's commands.
  const bytes = await campaign(80, (turn) => (turn >= 10 && turn < 46 ? '0.0.1' : undefined));
  const { sound, report } = verified(bytes);
  expect(sound).toBe(true);
  expect(report).toMatch(/Commands 1–10: every roll confirmed\.\nCommands 11–46: cannot be checked.* engine 0\.0\.1/);
  expect(report).toContain('Commands 47–81: every roll confirmed, starting from the state');
  expect(report).toContain('Confirmed only 45 of 81');

  const upgraded = await campaign(30, (turn) => (turn < 15 ? '0.0.1' : undefined));
  expect(verified(upgraded).report).toContain('Commands 16–31: every roll confirmed');
  const reseeded = doctored(upgraded, ({ log }) => Object.assign(log[15].checkpoint.game.dice, { seed: 'lucky' }));
  expect(verified(reseeded)).toEqual({ sound: false, report: expect.stringContaining('another seed') });
});
