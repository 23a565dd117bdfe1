import type { HitDice, MonsterTemplate } from '../rules/catalogue/monster.ts';

// Figures that read the same in Markdown, in a look-up, in a listing and on the website.

/** "9 (11 with a king)", or the value alone if there is nothing to note. */
export function noted(
  value: string | number,
  notes: readonly (string | false | undefined)[],
  separator = ', ',
): string {
  const note = notes.flatMap((one) => (one ? one.trim() : [])).join(separator);
  return note ? `${value} (${note})` : String(value);
}

/** "+1", "-1", or nothing for nought. */
export function modifierText(modifier: number): string {
  return `${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

/** Half a hit die counts as none. */
export function wholeDice({ count, die }: HitDice): number {
  return die < 8 && count === 1 ? 0 : count;
}

/** As a stat block prints them: `6+3*`, `½`, `1 hp`. */
export function hitDiceText(hitDice: HitDice): string {
  const { count, modifier, asterisks, fixedHp } = hitDice;
  const dice = count === 0 ? `${fixedHp ?? 0} hp` : wholeDice(hitDice) || '½';
  return `${dice}${modifierText(modifier)}${'*'.repeat(asterisks)}`;
}

/** One for each way of getting about: "180' (60') flying". */
export function speedsText({ movement }: MonsterTemplate): string[] {
  return movement.map(({ perTurn, perRound, mode = '' }) => `${perTurn}' (${perRound}') ${mode}`.trim());
}

export function moraleText({ morale, moraleAlternates }: MonsterTemplate): string | undefined {
  const others = moraleAlternates.map(({ score, when }) => `${score} ${when}`);
  return morale === null ? undefined : noted(morale, others);
}

export function rangesText({ ranges }: { ranges?: readonly number[] }): string | undefined {
  return ranges?.map((feet) => `${feet}'`).join(' / ');
}
