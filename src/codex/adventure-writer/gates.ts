import type { Condition, Gate } from '../../crawl/dungeon/gate.ts';
import type { Fields } from './rules.ts';

export function conditionRules(condition: Condition): Fields {
  switch (condition.type) {
    case 'has-item':
      return { 'has-item': condition.item, toll: condition.consumes || undefined };
    case 'flag-equals':
      return { 'flag-equals': { key: condition.key, value: condition.value } };
    case 'effect-active':
      return { 'effect-active': condition.kind };
  }
}

export function gateRules({ condition, ...beats }: Gate): Fields {
  return { ...conditionRules(condition), ...beats };
}
