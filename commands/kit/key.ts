import type { Level, Room } from '../../src/crawl/dungeon/level.ts';
import { type RoomEntry, roomEntry } from '../../src/crawl/editing/key-view.ts';
import type { OpenPlay } from '../../src/crawl/open-play.ts';
import type { Play } from '../../src/crawl/play.ts';
import { chooseRoom, levelsAtHand } from '../../src/crawl/referee/keyed-rooms.ts';
import { totalWorth, worthOf } from '../../src/crawl/stocking/worth.ts';
import { refereesMap } from '../../src/crawl/views/map.ts';
import { type Contenders, Forecaster } from '../../src/forecast/room-forecast.ts';
import { keyPage, ROOMS_PER_PAGE } from '../../src/render/key/level.ts';
import { type ForecastEntry, roomCard } from '../../src/render/key/room.ts';
import type { Markdown } from '../../src/render/markdown.ts';
import type { Message } from '../../src/render/message.ts';
import { narrate } from '../../src/render/story/narrate.ts';

/** Only the rooms on show are fought, so a page of a vast level comes as soon as any other. */
export async function forecast(
  play: Play,
  level: Level,
  rooms: readonly Room[],
): Promise<{ entries: ForecastEntry[]; party?: Contenders }> {
  const entries: ForecastEntry[] = rooms.map((room): RoomEntry => roomEntry(play, level, room));
  let forecaster: Forecaster | undefined;
  for (const entry of entries) {
    if (!entry.waiting) continue;
    forecaster ??= new Forecaster(play, level);
    entry.odds = await forecaster.odds(entry.room, entry.waiting);
  }
  return { entries, party: forecaster?.party };
}

/** The page of a level's key that a room is on, or the first. */
export async function pageOf(
  play: Play,
  { level, room }: { level: Level; room?: Room },
  news?: Markdown,
): Promise<Message> {
  const page = room ? Math.floor(level.rooms.indexOf(room) / ROOMS_PER_PAGE) : 0;
  const shown = await forecast(play, level, level.rooms.slice(page * ROOMS_PER_PAGE, (page + 1) * ROOMS_PER_PAGE));
  const worth = totalWorth(level.rooms.map((one) => worthOf(play, level, one)));
  const others = levelsAtHand(play).filter(({ id, number }) => number === level.number && id !== level.id);
  return keyPage({ level, page, ...shown, worth, others, map: refereesMap(play, level.id) }, news);
}

export async function cardOf(play: Play, typed: string, news?: Markdown): Promise<Message> {
  const { level, room } = chooseRoom(play, typed);
  const { entries, party } = await forecast(play, level, [room]);
  return roomCard(entries[0] as ForecastEntry, party, news);
}

/** What the command has just done to the key. */
export function newsOf({ told }: OpenPlay): Markdown {
  return narrate(
    told.map(({ event }) => event).filter(({ type }) => type === 'level-stocked' || type === 'dungeon-imported'),
  );
}
