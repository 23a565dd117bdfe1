import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { forecast } from '../commands/kit/key.ts';
import { loadCatalogue } from '../src/codex/load.ts';
import { startPlay } from '../src/crawl/open-play.ts';
import { stockLevel } from '../src/crawl/stocking/stock-level.ts';
import { readAdventure } from '../src/importers/index.ts';
import { rulesetSchema } from '../src/rules/ruleset.ts';
import { warren } from '../test/support/warren.ts';
import { atMost, duration, median, type Row } from './row.ts';

const SEEDS = 3;
const DEPTHS = [1, 4];
const TARGET_MS = 2000;
const LONGEST_HOLD_MS = 100;

/** Stocks 30 rooms and forecasts every one with monsters, which is four times what one page of the key shows. */
export async function benchKeying(): Promise<Row[]> {
  const catalogue = await loadCatalogue();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const rows: Row[] = [];
  delay.enable();
  for (const depth of DEPTHS) {
    const { adventure } = readAdventure({ name: 'warren.md', text: warren({ depth }) }, catalogue);
    if (!adventure) throw new Error('The warren cannot be read.');
    const times: number[] = [];
    const cpuTimes: number[] = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      await sleep(5);
      const play = startPlay(catalogue, adventure, {
        seed: String(seed),
        ruleset: rulesetSchema.parse({}),
        stocksItself: false,
      });
      const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
      for (const level of adventure.levels) stockLevel(play, level);
      for (const level of play.levels.values()) await forecast(play, level, level.rooms);
      times.push(performance.now() - startedAt);
      const { user, system } = process.cpuUsage(cpuBefore);
      cpuTimes.push((user + system) / 1000);
    }
    const row = atMost(`Stock and forecast 30 rooms of level ${depth}, median of ${SEEDS}`, median(times), TARGET_MS);
    rows.push({
      ...row,
      measured: `${row.measured} (${duration(median(cpuTimes))} of CPU time; slowest ${duration(Math.max(...times))})`,
    });
  }
  delay.disable();
  return [...rows, atMost('The longest hold on the event loop meanwhile', delay.max / 1e6, LONGEST_HOLD_MS)];
}
