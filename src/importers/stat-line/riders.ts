import type { MonsterAttack } from '../../rules/catalogue/monster.ts';

/** A section of the entry. With no `rules` it goes to the referee. */
export interface Rider {
  name: string;
  text: string;
  rules?: string;
  /** What was taken for granted, where the line gives only the rider's name. */
  assumed?: string;
}

/** Each matches the whole of an effect's id, so that `poison-save-at-2` is left to a human and not half understood. */
const COMMON: [RegExp, (attacks: string, damage: string | undefined, effect: string) => Rider | undefined][] = [
  [
    /^(poison|venom)(ous)?$/,
    (attacks) => ({
      name: 'Poison',
      text: 'Whoever is hit must save versus poison or die.',
      rules: `onHit:\n  with: ${attacks}\n  keys: poison\n  steps:\n    - save: { against: death, fail: [{ kill: poison }] }`,
      assumed: 'poison kills on a failed save',
    }),
  ],
  [
    /^paraly[sz](is|e|es|ation)$/,
    (attacks) => ({
      name: 'Paralysis',
      text: 'Whoever is hit must save versus paralysis or be paralysed for 2d4 turns.',
      rules: `onHit:\n  with: ${attacks}\n  keys: paralysis\n  against: { lacks: paralysed }\n  steps:\n    - save: { against: paralysis, fail: [{ condition: { kind: paralysed, turns: 2d4 } }] }`,
      assumed: 'paralysis lasts 2d4 turns',
    }),
  ],
  [
    /^(petrif(y|ies|ication|action)|turns?-to-stone)$/,
    (attacks) => ({
      name: 'Petrification',
      text: 'Whoever is hit must save versus petrification or become stone.',
      rules: `onHit:\n  with: ${attacks}\n  keys: petrification\n  against: { lacks: petrified }\n  steps:\n    - save: { against: paralysis, fail: [{ condition: { kind: petrified } }] }`,
    }),
  ],
  [
    /^(double-)?(energy|level)-drain$/,
    (attacks, _, effect) => {
      const levels = effect.startsWith('double') ? 2 : 1;
      return {
        name: 'Energy drain',
        text: `A hit takes ${levels === 1 ? 'one level' : 'two levels'} for good.`,
        rules: `onHit:\n  with: ${attacks}\n  steps:\n    - drain: { levels: ${levels} }`,
        assumed: levels === 1 ? 'energy drain takes one level' : undefined,
      };
    },
  ],
  [
    /^(blood-(sucking|drain)|constrict(ion)?)$/,
    (attacks, damage, effect) => {
      const name = effect.startsWith('blood') ? 'Blood drain' : 'Constriction';
      if (!damage) return undefined;
      return {
        name,
        text: `After a hit it holds on, and does ${damage} damage each round with no roll.`,
        rules: `grips: { with: ${attacks}, as: ${name.toLowerCase()}, damage: ${damage} }`,
        assumed: `${name.toLowerCase()} repeats the attack’s damage each round`,
      };
    },
  ],
];

function headed(words: string): string {
  return words.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
}

function riderOf(effect: string, carriers: MonsterAttack[]): Rider {
  const names = [...new Set(carriers.map(({ name }) => name))];
  const known = COMMON.find(([pattern]) => pattern.test(effect))?.[1](
    JSON.stringify(names),
    carriers[0]?.damage,
    effect,
  );
  return known ?? { name: headed(effect), text: `A hit with its ${names.join(' or ')} also has this effect.` };
}

/** What a monster's attacks do besides their damage, and which of them it chooses. */
export function ridersOf(routines: MonsterAttack[][]): Rider[] {
  const attacks = routines.flat();
  const effects = [...new Set(attacks.flatMap((attack) => attack.effects))];
  const isBare = ({ damage, effects }: MonsterAttack): boolean => !damage && effects.length === 0;
  const bare = [...new Set(attacks.filter(isBare).map(({ name }) => name))];
  const usable = routines.filter((routine) => !routine.every(isBare));
  const without = bare.length > 0 ? `, without: ${JSON.stringify(bare)}` : '';
  const choice: Rider = {
    name: 'Choice of attacks',
    text: 'Each round it picks one of the routines that have figures.',
    rules: `routines: { pick: random${without} }`,
    assumed: usable.length > 1 ? 'it picks among its routines at random' : undefined,
  };
  return [
    ...effects.map((effect) =>
      riderOf(
        effect,
        attacks.filter((attack) => attack.effects.includes(effect)),
      ),
    ),
    ...bare.map((name) => ({ name: headed(name), text: 'Its stat line gives no figures for this attack.' })),
    ...(usable.length > 1 || (usable[0] && usable[0] !== routines[0]) ? [choice] : []),
  ];
}

export const UNDEAD: Rider = {
  name: 'Undead',
  text: 'Poison, disease and magic that works on the mind pass it by.',
  rules: 'immuneTo: [poison, disease, charm, hold, sleep, mind]',
};
