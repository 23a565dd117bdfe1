import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Saves } from '../catalogue/entry.ts';
import type { HitDice } from '../catalogue/monster.ts';
import { column, rowFor, type Span, tableReader } from './reader.ts';

export const attackMatrixTable = tableReader('attack-matrix', z.object({ hd: column.span, thac0: column.number }));

export const monsterSavesTable = tableReader(
  'monster-saves',
  z.object({
    hd: column.span,
    death: column.number,
    wands: column.number,
    paralysis: column.number,
    breath: column.number,
    spells: column.number,
  }),
);

/** Experience goes by half steps: bonus hit points make 2 hit dice count as 2½. */
const HALF_STEP = 0.5;

/** `Under 1`, `2`, `2+`, `9–10+`, or `Each over 21` for what every further die adds. */
const xpBand = column.text
  .pipe(z.string().regex(/\d/, 'expected hit dice such as 2, 2+ or 9–10+'))
  .transform((label) => {
    const steps = Array.from(label.matchAll(/(\d+)(\+?)/g), ([, dice, plus]) => Number(dice) + (plus ? HALF_STEP : 0));
    const [from = 0, to = from] = steps;
    const span = /^(under|less)/i.test(label) ? { from: 0, to: from - HALF_STEP } : { from, to };
    return { ...span, perDie: /^each/i.test(label) };
  });

export const monsterXpTable = tableReader(
  'monster-xp',
  z.object({ hd: xpBand, xp: column.number, 'per-asterisk': column.number }),
);

const hdOf = (row: { hd: Span }): Span => row.hd;

/** Bonus hit points are worth a die. A creature with no dice at all attacks as a normal human. */
export function thac0ForHitDice(catalogue: Catalogue, { count, modifier }: HitDice): number {
  return rowFor(attackMatrixTable.rows(catalogue), hdOf, count + Number(modifier > 0)).thac0;
}

/** 0 is a normal human. */
export function savesForHitDice(catalogue: Catalogue, count: number): Saves {
  const { hd: _, ...saves } = rowFor(monsterSavesTable.rows(catalogue), hdOf, count);
  return saves;
}

export function xpForHitDice(catalogue: Catalogue, { count, die, modifier, asterisks }: HitDice): number {
  const rows = monsterXpTable.rows(catalogue);
  const worth = (row: (typeof rows)[number]): number => row.xp + asterisks * row['per-asterisk'];
  const step = count === 1 && die < 8 ? HALF_STEP : Math.max(0, count + Math.sign(modifier) * HALF_STEP);
  const further = rows.find(({ hd }) => hd.perDie && count > hd.from);
  if (!further) return worth(rowFor(rows, hdOf, step));
  return worth(rowFor(rows, hdOf, further.hd.from)) + (count - further.hd.from) * worth(further);
}
