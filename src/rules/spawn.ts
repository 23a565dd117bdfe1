import type { Alignment } from './catalogue/entry.ts';
import type { HitDice, MonsterTemplate } from './catalogue/monster.ts';
import type { Monster } from './creature.ts';
import type { Stream } from './dice/stream.ts';

function rollHitDice({ count, die, modifier }: HitDice, stream: Stream): number {
  let total = modifier;
  for (let rolled = 0; rolled < count; rolled++) total += stream.die(die);
  return Math.max(1, total);
}

/** One creature at full hit points. Its alignment is the one chosen, else its kind's usual or only one, else unsettled. */
export function spawnMonster(template: MonsterTemplate, id: string, stream: Stream, alignment?: Alignment): Monster {
  const { name, hitDice } = template;
  const { options, usual } = template.alignment;
  if (alignment && !options.includes(alignment)) {
    throw new RangeError(`${name} cannot be ${alignment}: it is ${options.join(' or ')}.`);
  }
  const hp = hitDice.fixedHp ?? rollHitDice(hitDice, stream);
  const monster: Monster = { kind: 'monster', id, name, hp, maxHp: hp, template: template.id };
  const settled = alignment ?? usual ?? (options.length === 1 ? options[0] : undefined);
  if (settled) monster.alignment = settled;
  return monster;
}
