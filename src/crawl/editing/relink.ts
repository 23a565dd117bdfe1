import type { Level, Trap } from '../dungeon/level.ts';
import type { Clause, Consequence, Cue, RoomId, Story } from '../dungeon/story.ts';
import type { Position } from '../state/game.ts';

/** How references to places change when levels move in or out of a game. Giving nothing cuts a link. */
export interface Relinking {
  level(id: string): string;
  dungeon(name: string): string;
  square<T extends Position>(to: T): T | undefined;
}

export function relinkLevel(level: Level, links: Relinking): Level {
  const trapped = <T extends { trap?: Trap }>(holder: T): T =>
    holder.trap?.chute ? { ...holder, trap: { ...holder.trap, chute: links.square(holder.trap.chute) } } : holder;
  return {
    ...level,
    id: links.level(level.id),
    dungeon: links.dungeon(level.dungeon),
    stairs: level.stairs.map((stairs) => (stairs.to ? { ...stairs, to: links.square(stairs.to) } : stairs)),
    doors: level.doors.map(trapped),
    rooms: level.rooms.map((room) => ({ ...trapped(room), caches: room.caches.map(trapped) })),
  };
}

function relinkCue(cue: Cue, links: Relinking): Cue {
  if ('level' in cue) return { ...cue, level: links.level(cue.level) };
  return 'dungeon' in cue ? { ...cue, dungeon: links.dungeon(cue.dungeon) } : cue;
}

function relinkConsequence(consequence: Consequence, links: Relinking): Consequence | [] {
  if (consequence.type === 'door') {
    const door = links.square(consequence.door);
    return door ? { ...consequence, door } : [];
  }
  if (consequence.type !== 'move' || consequence.to === 'town') return consequence;
  const to = links.square(consequence.to);
  return to ? { ...consequence, to } : [];
}

export function relinkStory({ triggers, interactions, quests }: Story, links: Relinking): Story {
  const clause = (when: Clause): Clause => ({ ...when, cue: relinkCue(when.cue, links) });
  const results = (all: Consequence[]): Consequence[] => all.flatMap((one) => relinkConsequence(one, links));
  return {
    triggers: triggers.map((one) => ({ ...one, when: clause(one.when), consequences: results(one.consequences) })),
    interactions: interactions.map(({ at, ...one }) => ({
      ...one,
      at: at === 'town' ? at : { ...at, level: links.level(at.level) },
      consequences: results(one.consequences),
    })),
    quests: quests.map((quest) => ({
      ...quest,
      when: quest.when && clause(quest.when),
      objectives: quest.objectives.map((one) => ({
        ...one,
        when: clause(one.when),
        revealed: one.revealed && clause(one.revealed),
      })),
      rewards: results(quest.rewards),
    })),
  };
}

/** Cuts whatever leads to a square, or acts on a door, that `levels` do not have. */
export function within(levels: ReadonlyMap<string, Level>): Relinking {
  return {
    level: (id) => id,
    dungeon: (name) => name,
    square(to) {
      const level = levels.get(to.level);
      const exists =
        'side' in to
          ? level?.doors.some(({ x, y, side }) => x === to.x && y === to.y && side === to.side)
          : level?.floor[to.y]?.[to.x] === '.';
      return exists ? to : undefined;
    },
  };
}

/** The story without what would happen in rooms that `levels` do not have. */
export function storyWithin(story: Story, levels: ReadonlyMap<string, Level>): Story {
  const { triggers, interactions, quests } = relinkStory(story, within(levels));
  const exists = ({ level, room }: RoomId): boolean => !!levels.get(level)?.rooms.some(({ key }) => key === room);
  return {
    triggers: triggers.filter(({ when: { cue } }) =>
      cue.type === 'enter-room' ? exists(cue) : !('level' in cue) || levels.has(cue.level),
    ),
    interactions: interactions.filter(({ at }) => at === 'town' || exists(at)),
    quests,
  };
}
