import { type SceneView, sceneView } from '../crawl/views/scene-view.ts';
import { isAlive } from '../rules/creature.ts';
import { awaited } from './rounds.ts';
import type { Sitting } from './sitting.ts';

export interface TableView extends SceneView {
  /** Characters whose orders the round is waiting for. */
  awaited: string[];
  /** Whether anybody has lost their character and not made another. */
  bereaved: boolean;
}

export function tableView(sitting: Sitting): TableView {
  const { table, play } = sitting;
  const living = new Set(table.game.party.filter(isAlive).map(({ id }) => id));
  return {
    ...sceneView(play),
    awaited: awaited(sitting).map(({ name }) => name),
    bereaved: Object.values(table.seats).some(({ character }) => character !== undefined && !living.has(character)),
  };
}
