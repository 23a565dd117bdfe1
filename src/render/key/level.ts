import type { Level } from '../../crawl/dungeon/level.ts';
import type { MapView } from '../../crawl/dungeon/map-view.ts';
import { addressOf } from '../../crawl/referee/addresses.ts';
import type { Worth } from '../../crawl/stocking/worth.ts';
import type { Contenders } from '../../forecast/room-forecast.ts';
import { shortened } from '../../rules/names.ts';
import { aside, lines, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Menu, Message } from '../message.ts';
import { mapPicture } from '../post.ts';
import { canReroll, contentsText, type ForecastEntry, figuresText, forecastNote, roomTitle, rounded } from './room.ts';

/** About two screens of a phone. */
export const ROOMS_PER_PAGE = 8;

const LONGEST = { line: 260, note: 160 };

export interface KeyPage {
  level: Level;
  /** From 0. */
  page: number;
  entries: ForecastEntry[];
  /** Of the whole level. */
  worth: Worth;
  map: MapView;
  /** Absent when no room of the page has a forecast. */
  party?: Contenders;
  /** The other levels at this depth. */
  others: Level[];
}

function roomText(entry: ForecastEntry): Markdown {
  const { room, visited } = entry;
  const heading = md`**${room.key}${room.name && md` ${shortened(room.name, 60)}`}**`;
  if (visited && !entry.waiting) return md`${heading}: visited`;
  const contents = contentsText(entry);
  // Stocking puts its own note first.
  const proposed = room.stocked && (['trap', 'special'].includes(room.stocked.contents) || room.encounter?.npcParty);
  const note = proposed && room.notes?.split('\n')[0];
  return lines(
    md`${heading}: ${contents.source.length > LONGEST.line ? 'too much to list here' : contents}`,
    note && aside(shortened(note, LONGEST.note)),
    figuresText(entry),
  );
}

function pageButtons({ level, page, others }: KeyPage, pages: number): Button[] {
  const to = (label: string, { id, rooms }: Level, index: number): Button[] => {
    const room = rooms[index * ROOMS_PER_PAGE];
    return room ? [{ label, command: 'key-page', options: { room: addressOf({ id }, room.key) } }] : [];
  };
  return [
    ...(page > 2 ? to('First', level, 0) : []),
    ...to('Previous', level, page - 1),
    ...to('Next', level, page + 1),
    ...(page < pages - 3 ? to('Last', level, pages - 1) : []),
    ...others.slice(0, 5).flatMap((other) => to(other.dungeon === level.dungeon ? other.id : other.dungeon, other, 0)),
  ];
}

function roomMenu(verb: string, command: string, entries: readonly ForecastEntry[]): Menu {
  return {
    placeholder: `${verb} a room…`,
    command,
    fills: 'room',
    entries: entries.map((entry) => ({ label: `${verb} ${roomTitle(entry)}`, value: entry.address })),
  };
}

/** The keyed map, and one page of the key. */
export function keyPage(view: KeyPage, news?: Markdown): Message {
  const { level, page, entries, worth, map, party } = view;
  const pages = Math.max(1, Math.ceil(level.rooms.length / ROOMS_PER_PAGE));
  const [gold, monsterXp] = [rounded(worth.gold), rounded(worth.monsterXp)];
  const totals = md`The level holds about **${gold} gp**. With ${monsterXp} XP from monsters, that is about **${rounded(gold + monsterXp)} XP** in all.`;
  return {
    title: map.title,
    text: paragraphs(lines(news, totals), ...entries.map(roomText)),
    footer:
      [pages > 1 && `Page ${page + 1} of ${pages}.`, party && forecastNote(party)].filter(Boolean).join(' ') ||
      undefined,
    tone: 'secret',
    picture: mapPicture(map),
    buttons: pageButtons(view, pages),
    menus: [roomMenu('Reroll', 'key-reroll', entries.filter(canReroll)), roomMenu('Edit', 'key-room', entries)],
  };
}
