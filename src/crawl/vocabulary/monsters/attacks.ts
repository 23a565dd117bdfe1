import type { MonsterAttack } from '../../../rules/catalogue/monster.ts';
import { type Action, PHASES } from '../../battle/orders.ts';
import type { Strike } from '../../play.ts';

/** A blow from a creature's own body. */
export function bodyBlow(name: string, damage: string | undefined, certain: boolean, keys: string[] = []): Strike {
  return { name, damage, keys, certain, missile: false, attackBonus: 0, damageBonus: 0 };
}

/** Whether it is a plain attack, and neither a feat nor standing by. */
export function isOnslaught({ phase, closes }: Action): boolean {
  return phase === PHASES.melee && closes === true;
}

/** A routine with so many fewer of the attacks of these names. */
export function less(routine: readonly MonsterAttack[], names: readonly string[], fewer: number): MonsterAttack[] {
  let owed = fewer;
  return routine.flatMap((attack) => {
    const count = Number(attack.count);
    if (!names.includes(attack.name) || Number.isNaN(count)) return attack;
    const taken = Math.min(owed, count);
    owed -= taken;
    return taken === count ? [] : { ...attack, count: String(count - taken) };
  });
}
