import { z } from 'zod';

export const townSchema = z.object({});
export type Town = z.infer<typeof townSchema>;

export function newTown(): Town {
  return {};
}
