import type { Content } from '../../rules/catalogue/catalogue.ts';
import { storyOf } from '../dungeon/adventure.ts';
import type { Level } from '../dungeon/level.ts';
import type { Interaction, Part, Story } from '../dungeon/story.ts';
import type { Play } from '../play.ts';
import { isVisited } from '../stocking/furnish.ts';
import { isMarked, MARK } from '../story/progress.ts';
import { placeKey } from '../story/script.ts';

/** Of two entries with one id, the later wins. None is dropped, since the party may be carrying or fighting it. */
export function mergeContent(earlier: Partial<Content>, later: Partial<Content>): Partial<Content> {
  const both = <T extends { id: string }>(first: T[] = [], second: T[] = []): T[] => [
    ...new Map([...first, ...second].map((entry) => [entry.id, entry])).values(),
  ];
  return {
    monsters: both(earlier.monsters, later.monsters),
    spells: both(earlier.spells, later.spells),
    items: both(earlier.items, later.items),
    classes: both(earlier.classes, later.classes),
    tables: both(earlier.tables, later.tables),
  };
}

export function unused(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} (${number})`;
  return free;
}

function actionKey({ at, name }: Interaction): string {
  return `${placeKey(at)}/${name}`;
}

/** Progress goes by names, so a trigger or a quest whose name is in use gets a number. */
export function addStory(play: Play, incoming: Story): Story {
  const old = storyOf(play.setting);
  const after = <T extends Part>(first: T[], second: T[]): T[] => [
    ...first,
    ...second.map((part) => ({ ...part, name: unused(part.name, (name) => first.some((one) => one.name === name)) })),
  ];
  const actions = new Set(old.interactions.map(actionKey));
  return {
    triggers: after(old.triggers, incoming.triggers),
    interactions: [...old.interactions, ...incoming.interactions.filter((one) => !actions.has(actionKey(one)))],
    quests: after(old.quests, incoming.quests),
  };
}

/** The file's story, with as much of the old one as has happened or belongs to what stays. */
export function replaceStory(play: Play, incoming: Story, kept: readonly Level[], keepAll: boolean): Story {
  const old = storyOf(play.setting);
  const stays = ({ at }: Interaction): boolean => {
    if (at === 'town') return keepAll;
    const level = play.levels.get(at.level);
    const room = level?.rooms.find(({ key }) => key === at.room);
    return level && room ? kept.includes(level) || isVisited(play, level, room) : keepAll;
  };
  const over = <T>(first: T[], second: T[], keyOf: (part: T) => string): T[] => {
    const keys = new Set(second.map(keyOf));
    return [...first.filter((part) => !keys.has(keyOf(part))), ...second];
  };
  // The file's rooms are not those of a level whose map was kept.
  const fitting = incoming.interactions.filter(({ at }) => at === 'town' || !kept.some(({ id }) => id === at.level));
  return {
    triggers: over(
      old.triggers.filter((one) => keepAll || isMarked(play, MARK.fired(one))),
      incoming.triggers,
      MARK.fired,
    ),
    interactions: over(
      old.interactions.filter((one) => stays(one) || isMarked(play, MARK.did(one))),
      fitting,
      actionKey,
    ),
    quests: over(
      old.quests.filter((one) => keepAll || isMarked(play, MARK.set(one))),
      incoming.quests,
      MARK.set,
    ),
  };
}
