import { z } from 'zod';
import { type Condition, flagValueSchema } from '../../crawl/dungeon/gate.ts';
import { npcPartyKindSchema } from '../../crawl/dungeon/level.ts';
import { type Consequence, type Cue, receiverSchema } from '../../crawl/dungeon/story.ts';
import { oneOrMore } from '../../crawl/powers/define.ts';
import { coinCount } from '../../rules/belongings.ts';
import { DAY, TURN } from '../../rules/time.ts';
import { conditionFields, conditionsIn, type Schemas } from './schemas.ts';
import { appearing, count, flag, flagged, label, lowerCase, name, shorthand, stance } from './values.ts';
import { fields } from './written.ts';

const MOST_DAYS = 100;
const MOST_AWARDED = 1_000_000;

const receiver = z.preprocess(lowerCase, receiverSchema);
const sum = z.int().min(0).max(MOST_AWARDED).optional();
const span = z.int().min(0).default(0);
const where = { dungeon: name.optional(), level: label.optional(), room: label.optional() };

export const roomName = shorthand('room', fields({ ...where, room: label }));
export const levelName = shorthand('level', fields({ dungeon: where.dungeon, level: label }));
export const spotName = shorthand('level', fields({ ...where, square: z.string().optional() }));
export const doorChange = fields({ ...where, which: label, open: flag, unlocked: flag, found: flag, spiked: flag });

/** Each gives what it reads, less the `type` that its name supplies. */
type Readers<Union extends { type: string }, Placed> = {
  [Type in Exclude<Union['type'], Placed>]: z.ZodType<Omit<Extract<Union, { type: Type }>, 'type'>>;
};

/** What a story's rules may say. Those that name a place are left to `Places`. */
export class StorySchemas {
  readonly conditions: z.ZodType<Condition[]>;
  readonly cues: Readers<Cue, 'enter-room' | 'enter-level' | 'enter-dungeon'>;
  readonly consequences: Readers<Consequence, 'door' | 'move'>;

  constructor({ item, monster, monsters, steps }: Schemas) {
    const nothing = z.literal([true, null], 'It takes no value').transform(() => ({}));
    const stack = { item, count: count.default(1) };
    this.conditions = oneOrMore(fields(conditionFields(item)).transform(conditionsIn)).transform((all) => all.flat());
    this.cues = {
      'enter-town': nothing,
      'gain-item': item.transform((id) => ({ item: id })),
      defeat: monster.transform((id) => ({ monster: id })),
      'flag-set': shorthand('key', fields({ key: name, value: flagValueSchema.optional() })),
    };
    this.consequences = {
      'set-flag': flagged,
      'give-item': shorthand('item', fields({ ...stack, to: receiver.default('first') })),
      'take-item': shorthand('item', fields(stack)),
      'give-coins': fields({ pp: sum, gp: sum, ep: sum, sp: sum, cp: sum, to: receiver.default('first') })
        .transform(({ to, ...coins }) => ({ coins, to }))
        .refine(({ coins }) => coinCount(coins) > 0, 'Give some coins, as in “{ gp: 200 }”'),
      'give-xp': shorthand(
        'amount',
        fields({ amount: z.int().positive().max(MOST_AWARDED), to: receiver.default('each') }),
      ),
      spawn: shorthand(
        'monsters',
        fields({
          monsters,
          npcParty: fields({ kind: z.preprocess(lowerCase, npcPartyKindSchema), count: appearing }).optional(),
          distance: z.int().min(0).max(1000).optional(),
          stance: stance.optional(),
        }).refine((spawn) => spawn.monsters.length > 0 || spawn.npcParty, 'Give it monsters or an npcParty'),
      ),
      stance: stance.transform((mood) => ({ stance: mood })),
      dismiss: nothing,
      'pass-time': fields({ rounds: span, turns: span, days: span })
        .transform(({ rounds, turns, days }) => ({ rounds: rounds + turns * TURN + days * DAY }))
        .refine(({ rounds }) => rounds > 0 && rounds <= MOST_DAYS * DAY, `Give from 1 round to ${MOST_DAYS} days`),
      steps: z.preprocess(
        (written) => (Array.isArray(written) ? { steps: written } : written),
        fields({ steps, to: receiver.default('each') }),
      ),
    };
  }
}
