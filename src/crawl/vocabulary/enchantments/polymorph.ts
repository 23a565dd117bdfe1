import { z } from 'zod';
import type { Rules } from '../../../rules/catalogue/entry.ts';
import type { MonsterTemplate } from '../../../rules/catalogue/monster.ts';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import type { Choice } from '../../choose.ts';
import { named } from '../../named.ts';
import type { Bearer, Casting, Play } from '../../play.ts';
import { afflict, endEffects } from '../../powers/conditions.ts';
import { defineAim, defineStep, defineTrait } from '../../powers/define.ts';
import { hitDiceCost } from '../../powers/match.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { setApart } from './sides.ts';

const POLYMORPHED = 'polymorphed';

function shapesUpTo(play: Play, hitDice: number): Choice<string>[] {
  return play.catalogue.monsters.all
    .filter((template) => template.hitDice.count <= hitDice)
    .map(({ name, aliases, id }) => ({ label: name, aliases, value: id }));
}

/** Any kind of monster. */
export const shape = defineAim('shape', (play) => shapesUpTo(play, Number.POSITIVE_INFINITY));

/** A kind of monster with no more hit dice than the user has. */
export const modestShape = defineAim('modestShape', (play, user) => shapesUpTo(play, hitDiceCost(play, user)));

/** It has a monster's attacks, armour and speed, and if `whole` its skill and saves too. It casts and uses nothing. */
export const shapedAs = defineTrait(
  'shapedAs',
  ({ monster }) => z.strictObject({ monster, whole: z.boolean().default(false) }),
  ({ monster, whole }) => {
    const form = ({ play }: Bearer): MonsterTemplate => play.catalogue.monsters.get(monster);
    return {
      routine: (bearer) => form(bearer).attacks[0] ?? [],
      armour: (bearer, ac) => form(bearer).ac ?? ac,
      speed: (bearer) => Math.max(...form(bearer).movement.map(({ perTurn }) => perTurn)),
      thac0: (bearer, own) => (whole ? form(bearer).thac0 : own),
      saves: (bearer, own, { save }) => (whole && save && own > 0 ? form(bearer).saves[save] : own),
      forbids: (_bearer, activity) => activity === 'cast' || (whole && activity === 'use'),
    };
  },
);

/** A monster goes back to this kind and name when the effect that lends this ends. Set by `polymorph`. */
export const trueForm = defineTrait(
  'trueForm',
  ({ monster }) => z.strictObject({ template: monster, name: z.string() }),
  (original) => ({ ends: ({ self }) => void Object.assign(self, original) }),
);

/** The traits that make a character one of a monster's kind, powers and all. */
export function wholeNature(template: MonsterTemplate): Rules {
  const blocks = [template, ...template.abilities].map(({ rules }) => rules);
  return Object.assign({ shapedAs: { monster: template.id, whole: true } }, ...blocks);
}

function transform(casting: Casting, victim: Creature, form: MonsterTemplate, whole: boolean, until?: number): void {
  const { play, source, casterLevel } = casting;
  endEffects(play, victim, ({ kind }) => kind === POLYMORPHED);
  const replaced = whole && victim.kind === 'monster';
  const borrowed = whole ? wholeNature(form) : { shapedAs: { monster: form.id } };
  const grants = replaced ? { trueForm: { template: victim.template, name: victim.name } } : borrowed;
  if (!afflict(play, victim, { kind: POLYMORPHED, source, casterLevel, until, grants })) return;
  play.tell({ type: 'transformed', who: named(victim), into: form.name });
  if (!replaced) return;
  setApart(play, victim);
  Object.assign(victim, { template: form.id, name: form.name });
}

/** Gives each target the chosen shape and leaves its hit points. A `whole` change brings the shape's powers too. */
export const polymorph = defineStep(
  'polymorph',
  ({ monster }) =>
    durationSchema.extend({
      into: monster.optional(),
      whole: z.boolean().default(false),
      /** The shape's hit dice are at most this many times the target's. */
      mostTimes: z.int().positive().default(1),
    }),
  (casting, { into, whole, mostTimes, ...duration }) => {
    const { play, chosen } = casting;
    const form = play.catalogue.monsters.find(chosen ?? into ?? '');
    for (const victim of casting.targets.filter(isAlive)) {
      if (form && form.hitDice.count <= hitDiceCost(play, victim) * mostTimes)
        transform(casting, victim, form, whole, endOf(casting, duration));
    }
  },
);
