import type { MonsterAttack } from '../../rules/catalogue/monster.ts';
import { toId } from '../../rules/names.ts';
import { dice, groups, isNone, split, ValueError } from './values.ts';

/** `2 × claw (1d4), 1 × bite (1d8 + poison)`, or alternative routines: `[2 × claw (1d4), 1 × bite (2d8)] or breath`. */
export function readAttacks(text: string): MonsterAttack[][] {
  if (isNone(text)) return [];
  const routines: string[][] = [];
  let kept: string[] = [];
  // “1 or 2 × claw” and “talons or beak (1d4)” are each one attack.
  for (const routine of split(text, /(?<=\0),? or |(?<!\d),? or (?=[\d\0])/)) {
    const bracketed = /^\[(.*)\]$/.exec(routine)?.[1];
    const own = split(bracketed ?? routine, /[,;]|(?<=\0) (?:and|\+) /);
    const attacks = bracketed ? own : [...kept, ...own];
    // In “goat: gore, dragon: bite or breath”, the choice is the last head's alone.
    if (bracketed) kept = [];
    else if (/^[\p{L} ]+: /u.test(own.at(-1) ?? '')) kept = attacks.slice(0, -1);
    routines.push(...eitherCount(attacks));
  }
  return routines.map((attacks) => attacks.map(readAttack));
}

/** No die gives “2 or 4” and never 3, so that is a choice of two routines. */
function eitherCount(attacks: string[]): string[][] {
  for (const [at, attack] of attacks.entries()) {
    const [, fewer, more, rest] = /^(\d+) or (\d+)(\D.*)$/i.exec(attack) ?? [];
    if (Number(more) - Number(fewer) > 1) return [fewer, more].map((count) => attacks.with(at, `${count}${rest}`));
  }
  return [attacks];
}

const ATTACK =
  /^(?:([\p{L} ]+): )?(?:(\d+ (?:or|to) \d+|\d[\dd+-]*)(?: ?[×*] ?| ?x | |x))?(\p{L}[^()]*?) ?(?:\((.*)\))?$/iu;

function readAttack(text: string): MonsterAttack {
  const [head, count = '1', name = '', hit = ''] = groups(ATTACK, text);
  if (/\dd\d/i.test(name)) throw new ValueError(`The damage of “${name}” belongs in brackets.`);
  return { count: readCount(count), name: (head ? `${head} ${name}` : name).toLowerCase(), ...readHit(hit) };
}

function readCount(text: string): string {
  const [, least, most] = /^(\d+)(?: or | to |-)(\d+)$/i.exec(text) ?? [];
  if (!least) return dice(text);
  const below = Number(least) - 1;
  return dice(`1d${Number(most) - below}${below ? `+${below}` : ''}`.replace('+-', '-'));
}

const BY_WEAPON = /(?:\bor )?by weapon ?(?:([+-]) ?(\d+))?/i;

function readHit(text: string): Omit<MonsterAttack, 'count' | 'name'> {
  const weapon = BY_WEAPON.exec(text);
  const [usual, ...others] = split(text.replace(BY_WEAPON, ''), / or | ?\/ ?/).map(readOutcome);
  const damage = usual?.damage ?? (weapon ? '1d6' : undefined);
  return {
    ...(damage && { damage }),
    damageOptions: others.flatMap((other) => other.damage ?? []),
    byWeapon: weapon !== null,
    weaponModifier: weapon?.[2] ? Number(`${weapon[1]}${weapon[2]}`) : 0,
    effects: usual?.effects ?? [],
  };
}

/** `1d6 + 1 + poison`: the amounts add up to the damage, and the words are its effects. */
function readOutcome(text: string): { damage?: string; effects: string[] } {
  const amounts: string[] = [];
  const effects: string[] = [];
  for (const term of split(text, /[+,]| plus | and /)) {
    const [amount, words = ''] = groups(/^((?:\d|d\d).*?)??(?: ?hp| damage)?(?:(?:^| )(\p{L}{2}.*))?$/iu, term);
    if (amount) amounts.push(amount);
    if (words) effects.push(toId(words));
  }
  return { ...(amounts.length > 0 && { damage: dice(amounts.join('+')) }), effects };
}
