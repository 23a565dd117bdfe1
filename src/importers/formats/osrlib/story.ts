import { paragraphs } from '../../../codex/adventure/prose.ts';
import type { Clause, Cue, Objective, Quest, Story, Trigger } from '../../../crawl/dungeon/story.ts';
import { asName, asNotes } from '../../words.ts';
import { consequencesOf } from './consequences.ts';
import { beatOf, type Context, conditionOf } from './context.ts';
import type { AdventureSpec } from './document.ts';
import { Names } from './names.ts';
import type { ClauseSpec, QuestSpec, TriggerSpec } from './story-schema.ts';

export function storyOf({ triggers, quests }: AdventureSpec, context: Context): Story | undefined {
  const [triggerNames, questNames] = [new Names(), new Names()];
  const story = {
    triggers: triggers.flatMap((spec) => triggerOf(spec, triggerNames.take(spec), context) ?? []),
    interactions: [],
    quests: quests.flatMap((spec) => questOf(spec, questNames.take(spec), context) ?? []),
  };
  return story.triggers.length + story.quests.length > 0 ? story : undefined;
}

/** osrlib's `fired` is the referee's line, and its `journal` the players'. */
function triggerOf(spec: TriggerSpec, name: string, context: Context): Trigger | undefined {
  const { journal, fired, guidance, speaker } = spec.narrative ?? {};
  const when = clauseOf({ pattern: spec.when, conditions: spec.conditions }, context);
  if (!when) context.remarks.leaveOut('Triggers that wait for something unknown', name);
  return (
    when && {
      name,
      beat: beatOf(journal, context),
      speaker: asName(speaker),
      notes: paragraphs([asNotes(fired), asNotes(guidance)]),
      when,
      repeats: spec.repeatable ?? false,
      consequences: consequencesOf(spec.consequences, name, context),
    }
  );
}

function questOf(spec: QuestSpec, name: string, context: Context): Quest | undefined {
  const { offer, completion, guidance, speaker } = spec.narrative ?? {};
  const names = new Names();
  const when = spec.activation ? clauseOf(spec.activation, context) : undefined;
  const objectives = spec.objectives.flatMap((one) => objectiveOf(one, names.take(one), context) ?? []);
  // Without one of its objectives, a quest could be won too soon.
  if ((spec.activation && !when) || objectives.length < Math.max(1, spec.objectives.length)) {
    context.remarks.leaveOut('Quests that wait for something unknown', name);
    return undefined;
  }
  return {
    name,
    beat: beatOf(offer, context),
    speaker: asName(speaker),
    notes: asNotes(guidance),
    when,
    objectives,
    needs: spec.completion ?? 'all',
    success: beatOf(completion, context),
    rewards: consequencesOf(spec.rewards, name, context),
    victory: spec.concludes_adventure ?? false,
  };
}

function objectiveOf(spec: QuestSpec['objectives'][number], name: string, context: Context): Objective | undefined {
  const { offer, progress, guidance, speaker } = spec.narrative ?? {};
  const when = clauseOf(spec.when, context);
  return (
    when && {
      name,
      beat: beatOf(offer, context),
      speaker: asName(speaker),
      notes: asNotes(guidance),
      when,
      hidden: spec.hidden ?? false,
      revealed: spec.hidden && spec.reveal_when ? clauseOf(spec.reveal_when, context) : undefined,
      optional: false,
      success: beatOf(progress, context),
    }
  );
}

function clauseOf({ pattern, conditions }: ClauseSpec, context: Context): Clause | undefined {
  const cue = cueOf(pattern, context);
  const known = conditions.flatMap((spec) => conditionOf(spec, context) ?? []);
  const tollFree = known.map((one) => (one.type === 'has-item' ? { ...one, consumes: false } : one));
  return cue && known.length === conditions.length ? { cue, if: tollFree, unless: [] } : undefined;
}

function cueOf(pattern: ClauseSpec['pattern'], { atlas, bundle }: Context): Cue | undefined {
  switch (pattern?.pattern_type) {
    case 'area_entered': {
      const sheet = atlas.sheet(pattern.dungeon_id, pattern.level_number);
      const room = sheet?.keyOf(pattern.area_id);
      return sheet && room ? { type: 'enter-room', level: sheet.id, room } : undefined;
    }
    case 'level_entered': {
      const sheet = atlas.sheet(pattern.dungeon_id, pattern.level_number);
      return sheet && { type: 'enter-level', level: sheet.id };
    }
    case 'dungeon_entered': {
      const dungeon = atlas.dungeon(pattern.dungeon_id);
      return dungeon ? { type: 'enter-dungeon', dungeon } : undefined;
    }
    case 'town_entered':
      return { type: 'enter-town' };
    case 'item_acquired':
      return { type: 'gain-item', item: bundle.item(pattern.item_id).id };
    case 'monster_defeated': {
      const monster = bundle.monster(pattern.template_id);
      return monster ? { type: 'defeat', monster } : undefined;
    }
    case 'flag_set':
      return { type: 'flag-set', key: pattern.key, value: pattern.value ?? undefined };
    case undefined:
      return undefined;
  }
}
