import { z } from 'zod';
import { type Features, featuresSchema } from '../../rules/catalogue/character-class.ts';
import { type Rules, rulesSchema } from '../../rules/catalogue/entry.ts';
import type { RulesBlock } from '../document.ts';
import { didYouMean } from '../fault.ts';
import type { Reading } from './reading.ts';

/** What a class gains on reaching a level. */
export interface Grant {
  level: number;
  features: Features;
  line: number;
}

const grantSchema = featuresSchema.extend({
  level: z.int().positive().default(1),
  flavour: z.boolean().optional(),
  referee: z.unknown().optional(),
});
const KEYS = Object.keys(grantSchema.shape);

/** Adds the grants in one section's blocks to `grants`, and gives the blocks as that section's rules. */
export function readFeatures(reading: Reading, blocks: RulesBlock[], grants: Grant[]): Rules | undefined {
  const written = blocks.flatMap<Rules>(({ value, lineOf }) =>
    Array.isArray(value)
      ? value.map((one, index) => readGrant(reading, one, (path) => lineOf([index, ...path]), grants))
      : readGrant(reading, value, lineOf, grants),
  );
  return written.length > 1 ? { levels: written } : written[0];
}

function readGrant(reading: Reading, value: unknown, lineOf: RulesBlock['lineOf'], grants: Grant[]): Rules {
  const rules = reading.parse(rulesSchema, value, lineOf) ?? {};
  for (const key of Object.keys(rules).filter((one) => !KEYS.includes(one))) {
    const suggestion = didYouMean(key, KEYS) ?? `The features are: ${KEYS.join(', ')}.`;
    reading.faults.error(lineOf([key]), `Unknown class feature “${key}”.`, suggestion);
  }
  const grant = reading.parse(grantSchema.strip(), rules, lineOf);
  if (!grant) return rules;
  const { level, flavour: _flavour, referee: _referee, ...features } = grant;
  grants.push({ level, features, line: lineOf(['level']) });
  for (const [index, pack] of (features.packs ?? []).entries()) {
    for (const id of pack) reading.references.push({ id, kind: 'items', line: lineOf(['packs', index]) });
  }
  return rules;
}
