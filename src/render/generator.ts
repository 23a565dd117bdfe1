import type { Level } from '../crawl/dungeon/level.ts';
import type { MapView } from '../crawl/dungeon/map-view.ts';
import type { GenerateOptions } from '../crawl/generate/command.ts';
import type { GeneratorEvent } from '../crawl/generate/events.ts';
import { joined, md, paragraphs } from './markdown.ts';
import type { Message } from './message.ts';
import { mapPicture } from './post.ts';
import { generating } from './story/generator.ts';
import { counted } from './words.ts';

const COMMAND = 'dungeon generate';

/** The keyed map of a level that the referee has just asked for. */
export function generatedLevel(made: GeneratorEvent, level: Level, view: MapView, asked: GenerateOptions): Message {
  const { depth } = made;
  const rooms = level.rooms.map(({ key, name }) => md`**${key}** ${name}`);
  return {
    title: view.title,
    text: paragraphs(generating['level-generated'](made), joined(rooms, ' · ')),
    tone: 'secret',
    picture: mapPicture(view),
    buttons: [
      { label: `Stock level ${depth}`, command: 'stock level', options: { number: depth }, style: 'primary' },
      { label: 'Roll again', command: COMMAND, options: { ...asked, depth } },
    ],
  };
}

export function askBeforeReplacing({ number, rooms }: Level, asked: GenerateOptions): Message {
  return {
    text: md`Replace level ${number}? Its ${counted(rooms.length, 'room')} will go, with all that is in them. Stairs to other levels are kept.`,
    tone: 'secret',
    buttons: [
      { label: `Replace level ${number}`, command: COMMAND, options: { ...asked, confirm: true }, style: 'danger' },
    ],
  };
}
