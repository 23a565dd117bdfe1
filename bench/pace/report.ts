import { median, percentile, type Row } from '../row.ts';
import { Baseline, isPartyAction } from './baseline.ts';
import { ourDefaults } from './customs.ts';
import { type Conditions, type Phase, ROOMS, type Run, runThrough } from './run.ts';

const SEEDS = 51;
const POSTS_PER_VISIT = 10;
const HURRIED_POSTS_PER_VISIT = 3;
const [MOST_DAYS, LEAST_GAIN] = [7, 5];
const PHASES: Phase[] = ['fighting', 'exploring', 'town'];

function runAll(customs: Conditions['customs'], postsPerVisit = POSTS_PER_VISIT): Run[] {
  return Array.from({ length: SEEDS }, (_, seed) => runThrough(seed, { customs, postsPerVisit }));
}

/** The median, and the quartiles. */
function spread(values: number[], digits = 1): string {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => {
    const value = percentile(values, share);
    return Number.isFinite(value) ? value.toFixed(digits) : 'never';
  });
  return `${middle} (${low} to ${high})`;
}

function daysOf(runs: Run[]): number[] {
  return runs.map(({ days }) => days);
}

function details(side: string, runs: Run[]): Row[] {
  const through = runs.filter(({ days }) => Number.isFinite(days));
  const mean = (of: (run: Run) => number): string =>
    (through.reduce((sum, run) => sum + of(run), 0) / through.length).toFixed(1);
  const posts = through.map((run) => run.posts);
  const within = runs.filter(({ days }) => days <= MOST_DAYS).length;
  return [
    { work: `${side}: posts per player`, measured: spread(posts, 0) },
    {
      work: `${side}: mean days ${PHASES.join(', ')}`,
      measured: PHASES.map((phase) => mean(({ daysIn }) => daysIn[phase])).join(', '),
    },
    {
      work: `${side}: tables through in ${MOST_DAYS} days, and at all`,
      measured: `${within} and ${through.length} of ${runs.length}`,
    },
  ];
}

function rowsOf(ours: Run[], baseline: Run[], hurried: Run[], strict: Run[]): Row[] {
  const gain = median(daysOf(baseline)) / median(daysOf(ours));
  return [
    {
      work: `Defaults: days through ${ROOMS} rooms`,
      measured: spread(daysOf(ours)),
      target: `≤ ${MOST_DAYS}`,
      met: median(daysOf(ours)) <= MOST_DAYS,
    },
    { work: `Baseline: days through ${ROOMS} rooms`, measured: spread(daysOf(baseline)) },
    {
      work: "The baseline's median over ours",
      measured: `${gain.toFixed(2)} ×`,
      target: `≥ ${LEAST_GAIN} ×`,
      met: gain >= LEAST_GAIN,
    },
    ...details('Defaults', ours),
    ...details('Baseline', baseline),
    {
      work: `Defaults: days at ${HURRIED_POSTS_PER_VISIT} posts a visit`,
      measured: spread(daysOf(hurried)),
    },
    { work: 'Baseline: days if every party action in the dungeon is confirmed', measured: spread(daysOf(strict)) },
  ];
}

export async function benchPace(): Promise<Row[]> {
  const baseline = runAll((game, witness) => new Baseline(game, witness));
  const strict = runAll((game, witness) => new Baseline(game, witness, isPartyAction));
  return rowsOf(runAll(ourDefaults), baseline, runAll(ourDefaults, HURRIED_POSTS_PER_VISIT), strict);
}
