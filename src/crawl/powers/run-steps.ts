import type { Rules } from '../../rules/catalogue/entry.ts';
import type { Casting } from '../play.ts';

/** Carries out steps in order. Each is a map with one key, the step's name. */
export function runSteps(casting: Casting, steps: readonly Rules[]): void {
  for (const written of steps) {
    for (const [name, parameters] of Object.entries(written)) {
      const step = casting.play.vocabulary.steps.get(name);
      if (!step) throw new Error(`${casting.source} has an unknown step “${name}”.`);
      step.run(casting, parameters);
    }
  }
}
