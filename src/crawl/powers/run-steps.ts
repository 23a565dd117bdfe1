import type { Rules } from '../../rules/catalogue/entry.ts';
import type { Creature } from '../../rules/creature.ts';
import { remember } from '../../rules/remember.ts';
import { named } from '../named.ts';
import type { Bearer, Casting, Play } from '../play.ts';
import { powersOf } from './powers-of.ts';

/** Uploaded content can set steps off in circles. Past these, which no honest block nears, the rest are skipped. */
const DEEPEST = 24;
const MOST_STEPS = 20_000;

const chains = new WeakMap<Play, { depth: number; steps: number }>();

const listed = remember((steps: readonly Rules[]) => steps.flatMap((written) => Object.entries(written)));

/** Carries out steps in order. Each is a map with one key, the step's name. */
export function runSteps(outer: Casting, steps: readonly Rules[]): void {
  const { play } = outer;
  const chain = chains.get(play) ?? { depth: 0, steps: 0 };
  chains.set(play, chain);
  if (chain.depth === 0) chain.steps = 0;
  if (chain.depth >= DEEPEST) return;
  const casting = { ...outer };
  chain.depth++;
  try {
    for (const [name, parameters] of listed(steps)) {
      const step = play.vocabulary.steps.get(name);
      if (!step) throw new Error(`${casting.source} has an unknown step “${name}”.`);
      if (++chain.steps > MOST_STEPS) return;
      play.exert(1 + casting.targets.length);
      step.run(casting, parameters);
    }
  } finally {
    chain.depth--;
  }
}

/** Turns a casting on these creatures, less those that are proof against it. */
export function aimAt(casting: Casting, creatures: readonly Creature[]): void {
  const { play } = casting;
  casting.targets = creatures.filter((creature) => {
    const resisted = powersOf(play, creature, 'resists').some((power) => power.hook(power, casting));
    if (resisted) play.tell({ type: 'unaffected', who: named(creature) });
    return !resisted;
  });
}

/** What defences and saves match a casting on. */
export function keysOf({ keys = [], casterLevel }: Casting): readonly string[] {
  return casterLevel === undefined ? keys : [...keys, 'magic'];
}

/** A trait's steps befall some creatures. */
export function inflict(bearer: Bearer, targets: readonly Creature[], steps: readonly Rules[], keys?: string[]): void {
  const { play, self, source, stack, effect } = bearer;
  const casting: Casting = { play, by: self, source, stack, keys, casterLevel: effect?.casterLevel, targets: [] };
  aimAt(casting, targets);
  if (casting.targets.length > 0) runSteps(casting, steps);
}
