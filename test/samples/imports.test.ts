import { describe, expect, it } from 'vitest';
import { formatFault, isError } from '../../src/codex/fault.ts';
import { settingSchema } from '../../src/crawl/dungeon/adventure.ts';
import { levelSchema } from '../../src/crawl/dungeon/level.ts';
import { Playthrough } from '../../src/forecast/player/playthrough.ts';
import { examineAdventure } from '../../src/importers/index.ts';
import { expectRoundTrip } from '../importers/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { SAMPLES, sampleNames, sampleText } from './support.ts';

const COMMANDS = 200;
const company = { ana: 'fighter', bo: 'cleric', cy: 'thief', di: 'magic-user' };

const names = ['watabou', 'donjon', 'osrlib'].flatMap(sampleNames);
if (names.length === 0) it.skip(`imports real files, but ${SAMPLES} is absent`);

describe.each(names)('%s', (name) => {
  const { adventure, faults, report } = examineAdventure({ name: 'download', text: sampleText(name) }, catalogue);

  it('is known by its content, and checks without errors', () => {
    expect(faults.filter(isError).map(formatFault)).toEqual([]);
    expect(report.format.toLowerCase()).toContain(name.split('/')[0]);
    expect({ ...settingSchema.parse(adventure), levels: levelSchema.array().parse(adventure.levels) }).toEqual(
      adventure,
    );
  });

  it('means the same after a round trip through Markdown', () => expectRoundTrip(adventure));

  it(`is played for ${COMMANDS} commands`, () => {
    const game = new Playthrough(catalogue, adventure, { company, seed: name, ruleset: {} });
    const steps = Array.from({ length: COMMANDS }, () => game.step());
    expect(steps.indexOf(undefined)).toBe(-1);
    expect(steps.some(({ sitting }) => sitting.table.game.position)).toBe(true);
  });
});
