import { type Choice, numbered } from '../choose.ts';
import { layoutOf } from '../dungeon/layout.ts';
import type { Level, Stairs } from '../dungeon/level.ts';
import { leaveEncounter } from '../encounter/end.ts';
import { land } from '../explore/arrive.ts';
import { passGate, requireGate } from '../explore/gates.ts';
import { labelOf, landmarkAt } from '../explore/landmarks.ts';
import { walkIn } from '../explore/walk.ts';
import type { Play } from '../play.ts';
import { newExpedition } from '../state/game.ts';
import { keepLit } from '../time/light.ts';

export interface Entrance {
  level: Level;
  stairs: Stairs;
}

/** Each dungeon's main entrance, and any back door that the party has found from the inside. */
export function entrances(play: Play): Choice<Entrance>[] {
  const choices: Choice<Entrance>[] = [];
  const dungeons = new Set<string>();
  for (const level of [...play.levels.values()].sort((a, b) => a.number - b.number)) {
    for (const stairs of level.stairs.filter(({ kind }) => kind === 'out')) {
      const known = landmarkAt(play, layoutOf(level).squareAt(stairs).place, level.id);
      const value = { level, stairs };
      if (!dungeons.has(level.dungeon)) choices.push({ label: level.dungeon, aliases: ['dungeon', 'down'], value });
      else if (known) choices.push({ label: `Back way in: ${labelOf(known)}`, value });
      dungeons.add(level.dungeon);
    }
  }
  return numbered(choices);
}

export function beginExpedition(play: Play, { dungeon }: Level): void {
  const { game } = play;
  game.expedition = { ...newExpedition(), monsterXp: game.expedition.monsterXp };
  game.town.lessons = [];
  game.cameFrom = undefined;
  game.scene++;
  play.tell({ type: 'set-out', dungeon });
  keepLit(play);
}

export function setOut(play: Play, { level, stairs }: Entrance): void {
  requireGate(play, stairs.gate, 'entrance');
  leaveEncounter(play);
  passGate(play, stairs.gate);
  beginExpedition(play, level);
  if (!land(play, { level: level.id, x: stairs.x, y: stairs.y })) walkIn(play);
}
