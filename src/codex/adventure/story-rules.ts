import type { z } from 'zod';
import type { Clause, Consequence, Cue, Proviso } from '../../crawl/dungeon/story.ts';
import type { Home } from './outline.ts';
import type { Places } from './places.ts';
import type { StorySchemas } from './story-schemas.ts';
import { suggest, type Written } from './written.ts';

const MOST_CONSEQUENCES = 50;
const ENTERINGS = ['enter-room', 'enter-level', 'enter-dungeon'] as const;

type Provisos = { if?: Written; unless?: Written };

/** Reads the rule of that name with its schema, and gives it the name as its type. */
function typed<Read>(
  schemas: Record<string, z.ZodType<object>>,
  others: readonly string[],
  [type, written]: [string, Written],
): Read | undefined {
  const schema = Object.hasOwn(schemas, type) ? schemas[type] : undefined;
  if (!schema) return written.error(`There is no “${type}” here.`, suggest(type, [...Object.keys(schemas), ...others]));
  const value = written.parse(schema);
  return value && ({ type, ...value } as Read);
}

/** Reads cues, conditions and consequences. */
export class StoryRules {
  constructor(
    private readonly schemas: StorySchemas,
    private readonly places: Places,
  ) {}

  proviso(rules: Provisos): Proviso {
    const { conditions } = this.schemas;
    return { if: rules.if?.parse(conditions) ?? [], unless: rules.unless?.parse(conditions) ?? [] };
  }

  /** Its conditions may stand with the cue, or beside it. */
  clause(when: Written, home: Home, beside: Provisos = {}): Clause | undefined {
    const words = when.words();
    const isProviso = ([word]: [string, Written]): boolean => word === 'if' || word === 'unless';
    const [first, second] = words.filter((word) => !isProviso(word));
    const provisos = [beside, Object.fromEntries(words.filter(isProviso))].map((rules) => this.proviso(rules));
    if (!first || second) return when.error('Give exactly one cue.', 'Write one such as “enter-room: 4”.');
    const entering = ENTERINGS.find((type) => type === first[0]);
    const cue = entering ? this.places.cue(entering, first[1], home) : typed<Cue>(this.schemas.cues, ENTERINGS, first);
    return cue && { cue, if: provisos.flatMap((one) => one.if), unless: provisos.flatMap((one) => one.unless) };
  }

  consequences(written: Written | undefined, home: Home): Consequence[] {
    const words = written?.items().flatMap((item) => item.words()) ?? [];
    if (words.length > MOST_CONSEQUENCES) written?.error(`At most ${MOST_CONSEQUENCES} things can follow at once.`);
    return words.slice(0, MOST_CONSEQUENCES).flatMap((word) => {
      const [type, value] = word;
      if (type === 'door' || type === 'move') return this.places[type](value, home) ?? [];
      return typed<Consequence>(this.schemas.consequences, ['door', 'move'], word) ?? [];
    });
  }
}
