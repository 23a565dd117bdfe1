import type { Trap } from '../../../crawl/dungeon/level.ts';
import type { Rules } from '../../../rules/catalogue/entry.ts';
import { toId } from '../../../rules/names.ts';
import { beatOf, type Context } from './context.ts';
import type { TrapSpec } from './level-schema.ts';

type Effect = TrapSpec['effect'];

export function trapOf({ effect, affects }: TrapSpec, place: string, context: Context): Trap {
  const { remarks, atlas } = context;
  const { save, manual, transition } = effect;
  const steps = stepsOf(effect);
  const chute = transition ? atlas.arrival(transition) : undefined;
  if (steps.length === 0 && !chute)
    remarks.leaveOut('Traps given only in words spring, but their harm is yours to deal', place);
  if (chute && (save || affects !== 'party')) remarks.guess('A chute takes the whole party, with no save', place);
  if (save?.on_save === 'half' && save.modifier) remarks.leaveOut('The modifier of a save for half damage', place);
  return {
    name: nameOf(effect),
    sprung: manual && context.isForPlayers(manual) ? beatOf(manual, context) : undefined,
    victims: affects === 'party' ? 'everyone' : 'first',
    steps,
    chute,
  };
}

function nameOf({ transition, fall_feet, volley_dice }: Effect): string {
  if (transition) return 'chute';
  if (fall_feet) return 'pit';
  return volley_dice ? 'dart trap' : 'trap';
}

/** A save that is made spares its victim everything, except that one for half spares only half of the damage. */
function stepsOf(effect: Effect): Rules[] {
  const { save } = effect;
  const halves = save?.on_save === 'half';
  const harm = harmOf(effect, halves ? save.category : undefined);
  const fate = fateOf(effect);
  const fail = halves ? fate : [...harm, ...fate];
  if (!save || fail.length === 0) return [...harm, ...fate];
  const saving = { save: { against: save.category, ...(save.modifier && { modifier: save.modifier }), fail } };
  return halves ? [...harm, saving] : [saving];
}

function harmOf({ damage_dice: dice, volley_dice: volley, fall_feet: feet }: Effect, half?: string): Rules[] {
  const damage = (amount: string): Rules => ({ damage: half ? { dice: amount, half } : amount });
  const fall = feet && feet >= 10 ? `${Math.floor(feet / 10)}d6` : undefined;
  const single = [volley ? undefined : dice, fall].filter(Boolean).join('+');
  return [
    ...(dice && volley ? [{ repeat: { times: volley, do: [damage(dice)] } }] : []),
    ...(single ? [damage(single)] : []),
  ];
}

function fateOf(effect: Effect): Rules[] {
  if (effect.kills || effect.condition === 'dead')
    return [{ kill: effect.save?.category === 'death' ? 'poison' : 'trap' }];
  const kind = toId(effect.condition ?? '');
  const length = effect.condition_duration_dice ?? effect.condition_duration_amount;
  const duration = length && { [`${effect.condition_duration_unit ?? 'turn'}s`]: length };
  return kind ? [{ condition: { kind, ...duration } }] : [];
}
