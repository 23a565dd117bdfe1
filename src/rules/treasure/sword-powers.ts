import type { Catalogue } from '../catalogue/catalogue.ts';
import { pick, type Stream } from '../dice/stream.ts';
import { rollOf, rollRow } from '../tables/rolled.ts';
import { sentientSwordsTable, swordPowerTable } from '../tables/sentient-swords.ts';

/** The ids of a magic sword's powers, of which most swords have none. */
export function rollSwordPowers(catalogue: Catalogue, stream: Stream): string[] {
  const counts = rollRow(stream, sentientSwordsTable.rows(catalogue), rollOf);
  const powers: string[] = [];
  for (const sort of ['sensory', 'extraordinary'] as const) {
    let chances = swordPowerTable
      .rows(catalogue, `sword-power-${sort}`)
      .flatMap(({ roll, power }) => Array.from({ length: roll.to - roll.from + 1 }, () => power));
    for (let rolled = 0; rolled < counts[sort] && chances.length > 0; rolled++) {
      const power = pick(stream, chances);
      powers.push(power);
      chances = chances.filter((other) => other !== power);
    }
  }
  return powers;
}
