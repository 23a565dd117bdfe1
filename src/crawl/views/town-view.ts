import type { Play } from '../play.ts';
import { entrances } from '../town/set-out.ts';

export interface TownView {
  description?: string;
  entrances: string[];
}

export function townView(play: Play): TownView {
  return { description: play.setting.town.description, entrances: entrances(play).map(({ label }) => label) };
}
