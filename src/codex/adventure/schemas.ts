import { z } from 'zod';
import type { Condition, FlagValue, Gate } from '../../crawl/dungeon/gate.ts';
import type { Cell } from '../../crawl/dungeon/grid.ts';
import { npcPartyKindSchema, roomContentsSchema, trapSchema } from '../../crawl/dungeon/level.ts';
import { oneOrMore } from '../../crawl/powers/define.ts';
import { checkSteps } from '../../crawl/vocabulary/check.ts';
import { coinsSchema } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { toId } from '../../rules/names.ts';
import { encounterTable } from '../../rules/tables/encounters.ts';
import type { Source } from '../entries/index.ts';
import { didYouMean } from '../fault.ts';
import { type Kind, SINGULAR } from '../kinds.ts';
import { appearing, count, flag, flagged, label, lowerCase, name, shorthand, stance, text } from './values.ts';
import { fields } from './written.ts';

/** `column,row`, counting squares from 1 at the top left of the map. */
export function squareNamed(written: string): Cell | undefined {
  const [, column, row] = /^(\d+) *, *(\d+)$/.exec(written) ?? [];
  return column && row ? { x: Number(column) - 1, y: Number(row) - 1 } : undefined;
}

const destinationSchema = shorthand(
  'level',
  fields({ dungeon: name.optional(), level: label, room: label.optional(), square: z.string().optional() }),
);
export type Destination = z.infer<typeof destinationSchema>;

/** An entry by its id or its name. One that the adventure bundles counts even if it has faults of its own. */
function idSchema(kind: Kind, catalogue: Catalogue, bundled: readonly Source[]): z.ZodType<string> {
  const ids = new Map([
    ...catalogue[kind].all.map((entry) => [toId(entry.name), entry.id] as const),
    ...[...catalogue[kind].all, ...bundled.filter((one) => one.kind === kind)].map(({ id }) => [id, id] as const),
  ]);
  return name
    .superRefine((written, context) => {
      if (ids.has(toId(written))) return;
      const suggestion = didYouMean(toId(written), new Set(ids.values())) ?? `Add it under a heading “${kind}”.`;
      context.addIssue({ code: 'custom', message: `There is no ${SINGULAR[kind]} “${written}”. ${suggestion}` });
    })
    .transform((written) => ids.get(toId(written)) ?? written);
}

function encounterTableId(catalogue: Catalogue, bundled: readonly Source[]): z.ZodType<string> {
  return idSchema('tables', catalogue, bundled).superRefine((id, context) => {
    const table = catalogue.tables.find(id);
    if (!table) return;
    const [issue] = z.array(encounterTable.row).safeParse(table.rows).error?.issues ?? [];
    const [row, column] = issue?.path ?? [];
    const problem = issue
      ? `Row ${Number(row) + 1}, ${String(column)}: ${issue.message}`
      : encounterTable.problems(table)[0]?.message;
    if (problem) context.addIssue(`“${table.name}” needs a die, a Monster and a Number column. ${problem}`);
  });
}

interface WrittenConditions {
  'has-item'?: string;
  'flag-equals'?: { key: string; value: FlagValue };
  'effect-active'?: string;
}

export function conditionFields(item: z.ZodType<string>): {
  [Name in keyof WrittenConditions]-?: z.ZodOptional<z.ZodType<NonNullable<WrittenConditions[Name]>>>;
} {
  return { 'has-item': item.optional(), 'flag-equals': flagged.optional(), 'effect-active': name.optional() };
}

export function conditionsIn(written: WrittenConditions): Condition[] {
  const { 'has-item': item, 'flag-equals': equal, 'effect-active': kind } = written;
  const conditions: Condition[] = [];
  if (item) conditions.push({ type: 'has-item', item, consumes: false });
  if (equal) conditions.push({ type: 'flag-equals', ...equal });
  if (kind) conditions.push({ type: 'effect-active', kind });
  return conditions;
}

function gateSchema(item: z.ZodType<string>): z.ZodType<Gate> {
  return fields({
    ...conditionFields(item),
    toll: flag,
    refusal: text.optional(),
    success: text.optional(),
    speaker: name.optional(),
  }).transform(({ 'has-item': carried, 'flag-equals': equal, 'effect-active': kind, toll, ...beats }, context) => {
    const conditions = conditionsIn({ 'has-item': carried, 'flag-equals': equal, 'effect-active': kind });
    const [condition, second] = conditions;
    if (!condition || second) context.addIssue('A gate has exactly one of: has-item, flag-equals, effect-active');
    else if (toll && !carried) context.addIssue('Only has-item can take a toll');
    if (condition?.type === 'has-item') condition.consumes = toll ?? false;
    return condition ? { condition, ...beats } : z.NEVER;
  });
}

/** What the `rules` blocks of one adventure may say, given the entries that it can name. */
export class Schemas {
  readonly item;
  readonly monster;
  readonly monsters;
  readonly steps;
  readonly encounter;
  readonly trap;
  readonly cache;
  readonly door;
  readonly stairs;
  readonly wandering;
  readonly constructionTrick = text;
  readonly stocked = fields({ contents: roomContentsSchema, treasure: flag.default(false) });

  constructor(catalogue: Catalogue, bundled: readonly Source[]) {
    const item = idSchema('items', catalogue, bundled);
    const gate = gateSchema(item).optional();
    const steps = trapSchema.shape.steps.superRefine((written, context) => {
      for (const { path, message } of checkSteps(written, catalogue)) {
        context.addIssue({ code: 'custom', path, message });
      }
    });
    const monster = idSchema('monsters', catalogue, bundled);

    this.item = item;
    this.monster = monster;
    this.steps = steps;
    this.monsters = oneOrMore(shorthand('monster', fields({ monster, count: appearing.default('1') }))).default([]);

    this.encounter = fields({
      monsters: this.monsters,
      npcParty: fields({ kind: z.preprocess(lowerCase, npcPartyKindSchema), count }).optional(),
      stance: stance.optional(),
      hoard: flag.default(false),
    }).refine(({ monsters, npcParty }) => monsters.length > 0 || npcParty, 'Give it monsters or an npcParty');

    this.trap = fields({
      name,
      sprung: text.optional(),
      victims: z.preprocess(lowerCase, trapSchema.shape.victims).optional(),
      steps: steps.default([]),
      chute: destinationSchema.optional(),
    });

    const stack = fields({ item, count: count.default(1), value: z.number().positive().optional() });
    const letter = z.string().regex(/^[a-v]$/i, 'A treasure type is a letter from A to V');
    this.cache = fields({
      container: name.optional(),
      hidden: flag,
      locked: flag,
      trap: this.trap.optional(),
      coins: coinsSchema.default(() => ({})),
      items: oneOrMore(shorthand('item', stack)).default([]),
      types: oneOrMore(letter.toUpperCase()).default([]),
      unguarded: flag,
    }).refine(({ container, locked }) => container || !locked, 'Only treasure in a container can be locked');

    this.door = fields({
      name: name.optional(),
      locked: flag,
      stuck: flag,
      open: flag,
      swingsShut: flag,
      gate,
      trap: this.trap.optional(),
    });

    this.stairs = fields({ to: destinationSchema.optional(), gate });

    this.wandering = fields({
      inSix: z.int().min(0).max(6).optional(),
      everyTurns: count.optional(),
      table: encounterTableId(catalogue, bundled).optional(),
    });
  }
}
