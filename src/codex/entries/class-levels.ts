import type { ClassLevel } from '../../rules/catalogue/character-class.ts';
import { toId } from '../../rules/names.ts';
import type { Grid } from '../document.ts';
import { didYouMean } from '../fault.ts';
import type { Grant } from './class-features.ts';
import type { Reading } from './reading.ts';
import { readThac0 } from './stats.ts';
import { groups, isNone, whole } from './values.ts';

const COLUMNS = ['Level', 'XP', 'Hit dice', 'THAC0', 'Death', 'Wands', 'Paralysis', 'Breath', 'Spells'];
const SLOT_COLUMNS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

/** A class's table of levels, each with the features granted up to it. */
export function readLevels(reading: Reading, table: Grid | undefined, grants: Grant[]): ClassLevel[] | undefined {
  const { faults, section } = reading;
  const layout = `Its columns are: ${COLUMNS.join(', ')}.`;
  if (!table || table.rows.length === 0) {
    faults.error(section.line, `${section.title} has no table of levels.`, `Add one under “## Levels”. ${layout}`);
    return undefined;
  }
  const headings = table.columns.map((column) => toId(column).replace(/^hd$/, 'hit-dice'));
  const missing = COLUMNS.filter((column) => !headings.includes(toId(column)));
  for (const column of missing) faults.error(table.line, `The table of levels has no ${column} column.`, layout);
  const known = [...COLUMNS, ...SLOT_COLUMNS];
  for (const column of headings.filter((heading) => !known.some((one) => toId(one) === heading))) {
    faults.warn(table.line, `The column “${column}” is not used.`, didYouMean(column, known));
  }
  if (missing.length > 0) return undefined;
  for (const { level, line } of grants.filter((grant) => grant.level > table.rows.length)) {
    faults.error(line, `The class never reaches level ${level}.`, `Its table ends at level ${table.rows.length}.`);
  }

  const inOrder = grants.toSorted((a, b) => a.level - b.level);
  let xpBelow = -1;
  return table.rows.map(({ line, cells }, index) => {
    const cell = <Value>(column: string, example: string, read: (text: string) => Value): Value | undefined =>
      reading.value(column, example, { text: cells[headings.indexOf(toId(column))]?.text ?? '', line }, read);
    const number = (column: string): number => cell(column, '12', whole) ?? Number.NaN;
    const level = number('Level');
    const xp = number('XP');
    if (level && level !== index + 1) faults.error(line, `Level ${level} stands where level ${index + 1} should.`);
    if (xp <= xpBelow) faults.error(line, `Level ${index + 1} needs no more XP than the level before it.`);
    xpBelow = xp;
    const slots = SLOT_COLUMNS.map((column) => cell(column, '2', (text) => (isNone(text) ? 0 : whole(text))) ?? 0);
    return {
      xp,
      hitDice: cell('Hit dice', '9d8+2', readHitDice) ?? { count: 1, flat: 0 },
      thac0: cell('THAC0', '19 [0]', readThac0) ?? Number.NaN,
      saves: {
        death: number('Death'),
        wands: number('Wands'),
        paralysis: number('Paralysis'),
        breath: number('Breath'),
        spells: number('Spells'),
      },
      spellSlots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
      features: Object.assign(
        {},
        ...inOrder.filter((grant) => grant.level <= index + 1).map(({ features }) => features),
      ),
    };
  });
}

function readHitDice(text: string): ClassLevel['hitDice'] {
  const [count, flat = 0] = groups(/^(\d+)(?:d\d+)? ?(?:\+ ?(\d+))?\*?$/i, text);
  return { count: Number(count), flat: Number(flat) };
}
