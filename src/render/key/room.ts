import type { Cache } from '../../crawl/dungeon/level.ts';
import type { RoomEntry } from '../../crawl/editing/key-view.ts';
import type { Worth } from '../../crawl/stocking/worth.ts';
import type { Thing } from '../../crawl/things/thing.ts';
import { type Contenders, FIGHTS, type Odds } from '../../forecast/room-forecast.ts';
import { capitalised, type Inline, joined, lines, list, type Markdown, md, paragraphs, prose } from '../markdown.ts';
import type { Button, Message } from '../message.ts';
import { describePlace } from '../story/explore.ts';
import { common, counted, some, things } from '../words.ts';

export interface ForecastEntry extends RoomEntry {
  odds?: Odds;
}

export function roomTitle({ room: { key, name } }: Pick<RoomEntry, 'room'>): string {
  return `${key}. ${name ?? 'Room'}`;
}

export function occupantsText({ monsters, room }: RoomEntry): Markdown {
  const rivals = room.encounter?.npcParty;
  return list([
    ...monsters.map(({ count, ...monster }) =>
      /^\d+$/.test(count) ? some({ ...monster, count: Number(count) }) : `${count} ${common(monster.plural)}`,
    ),
    rivals && counted(rivals.count, `${rivals.kind} adventurer`),
  ]);
}

function cacheText({ container, hidden, locked, trap, coins, types, unguarded }: Cache, items: Thing[]): Markdown {
  const contents = list([
    things({ coins, items }),
    ...types.map((letter) => `type ${letter} treasure`),
    unguarded && 'unguarded treasure',
  ]);
  const holder = joined([hidden && 'hidden', locked && 'locked', container], ' ');
  const about = joined([holder, trap && `trap: ${trap.name}`], '; ');
  return md`${contents.source ? contents : 'nothing'}${!!about.source && md` (${about})`}`;
}

/** All that a room holds, in one line. */
export function contentsText(entry: RoomEntry): Markdown {
  const { encounter, trap, caches } = entry.room;
  const parts = [
    encounter && joined([occupantsText(entry), encounter.stance, encounter.hoard && 'with lair treasure'], ', '),
    trap && `trap: ${trap.name}`,
    ...entry.actions.map(({ name }) => `action: “${name}”`),
    ...caches.map((cache, index) => cacheText(cache, entry.items[index] ?? [])),
  ];
  const text = joined(parts, ' · ');
  return text.source ? text : md`${entry.keyed || entry.visited ? 'empty' : 'not stocked'}`;
}

/** Averages are not worth more than three figures. */
export function rounded(figure: number): number {
  return Math.round(Number(figure.toPrecision(3)));
}

/** It says 0% or 100% only if no fight went the other way. */
function percent(count: number, fights: number): string {
  const share = Math.round((100 * count) / fights);
  if (share === 0 && count > 0) return 'under 1%';
  return share === 100 && count < fights ? 'over 99%' : `${share}%`;
}

function oddsText({ fights, withDeath, wipes }: Odds): Markdown {
  const mark = wipes * 2 >= fights ? '💀' : withDeath * 2 >= fights ? '⚠️' : '⚔️';
  return md`${mark} death ${percent(withDeath, fights)}, wipe ${percent(wipes, fights)}${fights < FIGHTS && ` (${counted(fights, 'fight')})`}`;
}

function worthText({ gold, monsterXp }: Worth): Inline[] {
  return [monsterXp > 0 && md`${rounded(monsterXp)} XP`, gold >= 1 && md`about ${rounded(gold)} gp`];
}

export function figuresText({ odds, worth }: ForecastEntry): Markdown {
  return joined([odds && oddsText(odds), ...worthText(worth)], ' · ');
}

export function forecastNote({ count, level }: Contenders): string {
  const party = level ? `a standard party of ${count} at level ${level}` : `your party of ${count} as it is now`;
  return `Odds are from ${FIGHTS} fights by ${party}, never talking or running.`;
}

export function readAloudText({ room, size }: RoomEntry): Markdown {
  return describePlace({ shape: 'room', size, description: room.description, dark: false });
}

export function refereesText(entry: ForecastEntry): Markdown {
  const { notes } = entry.room;
  return lines(md`**For you alone**`, capitalised(contentsText(entry)), figuresText(entry), notes && prose(notes));
}

export function canReroll({ room, keyed, visited }: RoomEntry): boolean {
  return !visited && (!keyed || !!room.stocked);
}

/** One room in full, with all that can be done to it. */
export function roomCard(entry: ForecastEntry, party: Contenders | undefined, news?: Markdown): Message {
  const options = { room: entry.address };
  const buttons: (Button | false)[] = [
    { label: 'Edit text', command: 'dungeon key', options },
    !entry.visited && { label: 'Edit contents', command: 'dungeon edit', options },
    { label: 'Gate a door', command: 'dungeon gate', options },
    canReroll(entry) && {
      label: entry.keyed ? 'Reroll' : 'Roll',
      command: 'key-reroll',
      options: { ...options, card: true },
    },
    { label: 'Whole level', command: 'key-page', options },
  ];
  return {
    title: `${roomTitle(entry)}${entry.visited ? ' (visited)' : ''}`,
    text: paragraphs(news, lines(md`**Read aloud**`, readAloudText(entry)), refereesText(entry)),
    footer: party && forecastNote(party),
    tone: 'secret',
    buttons: buttons.filter((button) => !!button),
  };
}
