import type { Stance } from '../../crawl/dungeon/level.ts';
import type { SenseName } from '../../crawl/vocabulary/dungeon-magic/detect.ts';
import type { DungeonMagicEvent, Finding, Offset, Sign } from '../../crawl/vocabulary/dungeon-magic/events.ts';
import { aside, capitalised, joined, lines, list, type Markdown, md } from '../markdown.ts';
import { common, container, counted, sighted, things, who } from '../words.ts';
import { subject } from './narrators.ts';

const MOST_SHOWN = 12;

const SEEKING: Record<string, string> = {
  traps: 'traps',
  'secret-doors': 'secret doors',
  'hidden-things': 'hidden things',
  stonework: 'odd stonework',
  magic: 'magic',
  'magic-items': 'magic',
  evil: 'evil',
  good: 'goodwill',
  thoughts: 'thoughts',
  sounds: 'sounds',
  sights: 'sights through other eyes',
  rooms: 'rooms',
  enemies: 'enemies',
  metal: 'metal',
  'massed-metal': 'metal in bulk',
  gems: 'gems',
  treasure: 'treasure',
  object: 'tugging',
} satisfies Record<SenseName, string>;

const MOODS: Record<Stance, string> = {
  attacking: 'out for blood',
  hostile: 'in an ugly mood',
  uncertain: 'wary',
  indifferent: 'with no wish for trouble',
  friendly: 'well disposed',
};

function legs({ east, south }: Offset): { feet: number; way: string }[] {
  return [
    { feet: Math.abs(south), way: south > 0 ? 'south' : 'north' },
    { feet: Math.abs(east), way: east > 0 ? 'east' : 'west' },
  ].filter(({ feet }) => feet > 0);
}

/** "30' north and 10' east". */
export function distances(offset: Offset): string {
  return (
    legs(offset)
      .map(({ feet, way }) => `${feet}' ${way}`)
      .join(' and ') || 'within a few steps'
  );
}

/** The nearest of the eight points of the compass. */
function bearing(offset: Offset): string {
  const parts = legs(offset);
  const longest = Math.max(...parts.map(({ feet }) => feet));
  const ways = parts.filter(({ feet }) => feet > longest * Math.tan(Math.PI / 8)).map(({ way }) => way);
  return ways.length > 0 ? `to the ${ways.join('-')}` : 'close by';
}

function describe(found: Sign): Markdown {
  switch (found.sign) {
    case 'trap':
      return md`a **trap**${found.on && md` on the ${found.on}`}`;
    case 'secret-door':
      return md`a **secret door** in the ${found.direction} wall`;
    case 'cache':
      return md`a **hidden ${found.what}**`;
    case 'stonework':
      return md`${found.what.replace(/\.$/, '')}`;
    case 'aura':
      return md`${found.owner ? md`${who(found.owner)}'s` : 'the'} **${common(found.on)}**`;
    case 'things':
      return things(found.things);
    case 'unseen':
      return md`${counted(found.count, found.of)}${found.of === 'object' && ' out of sight'}`;
    case 'creatures':
      return md`**${list(found.crowds.map(sighted))}**${found.mood && md`, ${MOODS[found.mood]}`}`;
    case 'scene': {
      const { width, length, crowds, containers, description } = found;
      const contents = [...crowds.map((crowd) => md`**${sighted(crowd)}**`), ...containers.map(container)];
      const outline = md`a space ${width}' by ${length}'${contents.length > 0 && md`, with ${list(contents)}`}`;
      return joined([outline, description && aside(description.replace(/\s+/g, ' '))], '. ');
    }
    case 'metal':
      return md`**${list(found.metals)}**`;
    case 'gems':
      return md`**${counted(found.count, 'gem')}**`;
    case 'hoard':
      return md`**the richest hoard in range**`;
    case 'sought':
      return md`the nearest **${found.what}**`;
  }
}

export function shown(heading: Markdown, findings: Finding[], where?: (offset?: Offset) => string): Markdown {
  const items = findings
    .slice(0, MOST_SHOWN)
    .map((found) => md`- ${capitalised(md`${where && md`${where(found.offset)}: `}${describe(found)}`)}`);
  return lines(
    heading,
    ...items,
    findings.length > MOST_SHOWN && md`- ${findings.length - MOST_SHOWN} more, further off`,
  );
}

export function sensed(event: Extract<DungeonMagicEvent, { type: 'sensed' }>): Markdown {
  const { sense, findings, bearingOnly } = event;
  if (findings.length === 0) return md`${subject(event.who)} senses no ${SEEKING[sense]}.`;
  const heading = md`${subject(event.who)} senses ${SEEKING[sense]}:`;
  return shown(heading, findings, (offset) => (offset ? (bearingOnly ? bearing : distances)(offset) : 'here'));
}
