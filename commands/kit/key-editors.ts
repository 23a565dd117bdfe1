import { edgeKey } from '../../src/crawl/dungeon/grid.ts';
import { doorAt, editGate, gateOf } from '../../src/crawl/editing/edit-gate.ts';
import { contentsOf, editContents, editText, textOf } from '../../src/crawl/editing/edit-room.ts';
import { doorState } from '../../src/crawl/explore/door-state.ts';
import { conditionHolds } from '../../src/crawl/explore/gates.ts';
import type { Play } from '../../src/crawl/play.ts';
import { chooseRoom } from '../../src/crawl/referee/keyed-rooms.ts';
import { CONTENTS_FORM, type FormLayout, GATE_FORM, TEXT_FORM } from '../../src/render/key/forms.ts';
import { type GateView, gatePreview, gateText, roomPreview } from '../../src/render/key/previews.ts';
import { type ForecastEntry, roomTitle } from '../../src/render/key/room.ts';
import { md, paragraphs } from '../../src/render/markdown.ts';
import type { Message } from '../../src/render/message.ts';
import type { TableCommand } from '../../src/table/handlers.ts';
import { cardOf, forecast } from './key.ts';

/** One of the referee's forms. `at` is the address of its room or door. */
export interface Editor<Name extends string = string> {
  layout: FormLayout<Name>;
  title(play: Play, at: string): string;
  current(play: Play, at: string): Record<Name, string>;
  /** Makes the change on a copy of the game that is never stored, and shows the result. */
  preview(play: Play, at: string, fields: Record<Name, string>): Promise<Message> | Message;
  command(at: string, fields: Record<Name, string>): TableCommand;
  saved(play: Play, at: string): Promise<Message> | Message;
}

const SAVED = md`**Saved.**`;

async function previewRoom(play: Play, at: string): Promise<Message> {
  const { level, room } = chooseRoom(play, at);
  const { entries, party } = await forecast(play, level, [room]);
  return roomPreview(entries[0] as ForecastEntry, party);
}

function gateView(play: Play, at: string): GateView {
  const { level, door } = doorAt(play, at);
  const condition = door.gate?.condition;
  const wanted = condition?.type === 'has-item' && condition.item;
  const caches = [...play.levels.values()].flatMap(({ rooms }) => rooms.flatMap((room) => room.caches));
  return {
    door,
    catalogue: play.catalogue,
    standsOpen: doorState(play, edgeKey(door), level.id).open ?? door.open ?? false,
    holds: !!condition && conditionHolds(play, condition),
    placed: caches.some(({ items }) => items.some(({ item }) => item === wanted)),
  };
}

const text: Editor<keyof typeof TEXT_FORM> = {
  layout: TEXT_FORM,
  title: (play, at) => `Text of ${roomTitle(chooseRoom(play, at))}`,
  current: (play, at) => textOf(chooseRoom(play, at)),
  preview(play, room, fields) {
    editText(play, { room, fields });
    return previewRoom(play, room);
  },
  command: (room, fields) => ({ type: 'edit-text', options: { room, fields } }),
  saved: (play, at) => cardOf(play, at, SAVED),
};

const contents: Editor<keyof typeof CONTENTS_FORM> = {
  layout: CONTENTS_FORM,
  title: (play, at) => `Contents of ${roomTitle(chooseRoom(play, at))}`,
  current: (play, at) => contentsOf(play, chooseRoom(play, at)),
  preview(play, room, fields) {
    editContents(play, { room, fields });
    return previewRoom(play, room);
  },
  command: (room, fields) => ({ type: 'edit-contents', options: { room, fields } }),
  saved: text.saved,
};

const gate: Editor<keyof typeof GATE_FORM> = {
  layout: GATE_FORM,
  title: (play, at) => `Gate on the ${doorAt(play, at).door.name ?? 'door'}`,
  current: (play, at) => gateOf(play, doorAt(play, at)),
  preview(play, door, fields) {
    editGate(play, { door, fields });
    return gatePreview(gateView(play, door));
  },
  command: (door, fields) => ({ type: 'edit-gate', options: { door, fields } }),
  saved: (play, at) => ({ text: paragraphs(SAVED, gateText(gateView(play, at))), tone: 'secret' }),
};

export const FORMS = ['text', 'contents', 'gate'] as const;
export type FormName = (typeof FORMS)[number];
export const EDITORS: Record<FormName, Editor> = { text, contents, gate };
