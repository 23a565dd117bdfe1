import { SCHEMA_LIMITS } from '../../../codex/adventure/values.ts';
import type { Condition } from '../../../crawl/dungeon/gate.ts';
import { shortened } from '../../../rules/names.ts';
import type { Remarks } from '../../report.ts';
import { tidy } from '../../words.ts';
import type { Atlas } from './atlas.ts';
import type { Bundle } from './bundle.ts';
import type { ConditionSpec } from './values.ts';

/** What every part of one adventure is converted with. */
export interface Context {
  atlas: Atlas;
  bundle: Bundle;
  remarks: Remarks;
  /** Whether players may hear a description. */
  isForPlayers(text: string): boolean;
}

export function beatOf(text: string | null | undefined, { remarks }: Context): string | undefined {
  const beat = tidy(text);
  if (beat && beat.length > SCHEMA_LIMITS.text) {
    remarks.leaveOut(`Whatever a beat says after ${SCHEMA_LIMITS.text} characters`, shortened(beat, 30));
  }
  return beat && shortened(beat, SCHEMA_LIMITS.text);
}

export function conditionOf(spec: ConditionSpec, { bundle }: Context): Condition | undefined {
  switch (spec?.condition_type) {
    case 'has_item':
      return { type: 'has-item', item: bundle.item(spec.item_id).id, consumes: spec.consumes ?? false };
    case 'flag_equals':
      return { type: 'flag-equals', key: spec.key, value: spec.value };
    case 'effect_active':
      return { type: 'effect-active', kind: spec.kind };
    case undefined:
      return undefined;
  }
}
