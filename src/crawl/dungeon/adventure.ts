import { z } from 'zod';
import { contentSchema } from '../../rules/catalogue/catalogue.ts';
import type { Level } from './level.ts';
import { type Story, storySchema } from './story.ts';

/** All of an adventure but its levels, which are versioned one by one. */
export const settingSchema = z.object({
  title: z.string().min(1),
  /** Read aloud in the opening post. */
  introduction: z.string().optional(),
  /** For the referee only. */
  notes: z.string().optional(),
  town: z.object({ name: z.string(), description: z.string().optional() }),
  /** Its own monsters, items and tables, which players cannot look up. */
  content: contentSchema.partial(),
  /** Absent when it has no trigger, action or quest. */
  story: storySchema.optional(),
});
export type Setting = z.infer<typeof settingSchema>;

export interface Adventure extends Setting {
  levels: Level[];
}

export function storyOf({ story }: Setting): Story {
  return story ?? { triggers: [], interactions: [], quests: [] };
}

/** Whether an item is one of the adventure's own, which it may be unwinnable without. */
export function isOwnItem({ content }: Setting, item: string): boolean {
  return content.items?.some(({ id }) => id === item) ?? false;
}
