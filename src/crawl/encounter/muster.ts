import { rollNpcParty } from '../../rules/characters/npc.ts';
import type { Creature, Monster } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { nextId } from '../../rules/ids.ts';
import { spawnMonster } from '../../rules/spawn.ts';
import { asStranger } from '../../rules/treasure/untried.ts';
import { DIRECTIONS, FEET_PER_CELL } from '../dungeon/grid.ts';
import type { Square } from '../dungeon/layout.ts';
import type { NpcPartyKind } from '../dungeon/level.ts';
import { sizeOf } from '../explore/describe-place.ts';
import { here, squareAt } from '../explore/whereabouts.ts';
import { inPerson } from '../npcs.ts';
import { everyone, maker } from '../party.ts';
import type { Play } from '../play.ts';
import type { Group } from '../state/encounter.ts';

export const MOST_FOES = 200;

export interface Roster {
  monsters: readonly { monster: string; count: number }[];
  npcParty?: { kind: NpcPartyKind; count: number };
}

/** Numbers run on from those of their kind already in sight, so they tell nothing of the rest of the dungeon. */
export function spawnMonsters(play: Play, id: string, count: number): Monster[] {
  const template = play.catalogue.monsters.get(id);
  const before = everyone(play).filter((other) => other.template === id);
  if (before[0]?.name === template.name) before[0].name = `${template.name} 1`;
  const last = Math.max(0, ...before.map(({ name }) => Number(/ (\d+)$/.exec(name)?.[1] ?? 0)));
  return Array.from({ length: count }, (_, index) => {
    const monster = spawnMonster(template, nextId(play.game.ids, 'monster'), play.dice.stream('spawn'));
    if (before.length + count > 1) monster.name = `${template.name} ${last + index + 1}`;
    return monster;
  });
}

export function groupAt(distance: number, members: Creature[]): Group {
  return { members, distance, moraleChecks: 0, suffered: [] };
}

export function muster(play: Play, { monsters, npcParty }: Roster, distance: number): Group[] {
  const counts = new Map<string, number>();
  for (const { monster, count } of monsters)
    counts.set(monster, Math.min(MOST_FOES, (counts.get(monster) ?? 0) + count));
  const bands: Creature[][] = Array.from(counts, ([monster, count]) =>
    spawnMonsters(play, monster, count).map((spawned) => inPerson(play, spawned)),
  );
  const newId = (): string => nextId(play.game.ids, 'adventurer');
  if (npcParty) bands.push(rollNpcParty(maker(play, 'spawn'), npcParty.kind, npcParty.count, newId));
  return bands.map((band) =>
    groupAt(
      distance,
      band.map((member) => asStranger(play.catalogue, member)),
    ),
  );
}

function longestView(play: Play): number {
  const place = here(play);
  if (place.squares.length > 1) return Math.max(...Object.values(sizeOf(place))) - FEET_PER_CELL;
  const views = DIRECTIONS.map((direction) => {
    const ahead = (square: Square): Square | undefined =>
      square.ways.find((way) => way.direction === direction && !way.door)?.to;
    let feet = 0;
    for (let square = ahead(squareAt(play)); square; square = ahead(square)) feet += FEET_PER_CELL;
    return feet;
  });
  return Math.max(...views);
}

/** 2d6 × 10', but no further off than the party could see. */
export function rollDistance(play: Play): number {
  const rolled = roll('2d6', play.dice.stream('encounter')) * FEET_PER_CELL;
  return play.game.position ? Math.max(FEET_PER_CELL, Math.min(rolled, longestView(play))) : rolled;
}
