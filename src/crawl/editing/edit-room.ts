import { diceSchema } from '../../rules/dice/notation.ts';
import type { Choice } from '../choose.ts';
import type { KeyedEncounter, Room, Trap } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { chooseRoom, type KeyedRoom } from '../referee/keyed-rooms.ts';
import { Refusal } from '../refusal.ts';
import { type Design, type Designs, designsAt, suiting } from '../stocking/designs.ts';
import { furnish, isVisited, specialIn, withoutWords, withWords } from '../stocking/furnish.ts';
import { readMonsters, readStance, writeMonsters } from './monsters-field.ts';
import { meant, unreadable } from './phrases.ts';
import { readTreasure, writeTreasure } from './treasure-field.ts';

// Each form is filled with how things stand, and comes back whole. An empty field means none.

export type TextFields = Record<'name' | 'description' | 'notes', string>;
export type ContentsFields = Record<'monsters' | 'stance' | 'treasure' | 'trap' | 'special', string>;

export function textOf({ room }: KeyedRoom): TextFields {
  return { name: room.name ?? '', description: room.description ?? '', notes: room.notes ?? '' };
}

export function editText(play: Play, options: { room: string; fields: TextFields }): void {
  const { level, room } = chooseRoom(play, options.room);
  const { name, description, notes } = options.fields;
  const edited = { ...room, name: name || undefined, description: description || undefined, notes: notes || undefined };
  play.revise({ ...level, rooms: level.rooms.map((other) => (other === room ? edited : other)) });
}

/** What play has done to a room is recorded against its contents, so those of a visited one cannot change. */
export function contentsOf(play: Play, { level, room }: KeyedRoom): ContentsFields {
  if (isVisited(play, level, room)) throw new Refusal({ code: 'room-visited', key: room.key });
  return {
    monsters: writeMonsters(play.catalogue, room.encounter),
    stance: room.encounter?.stance ?? '',
    treasure: writeTreasure(play.catalogue, room),
    trap: room.trap?.name ?? '',
    special: specialIn(play, level, room, designsAt(play.catalogue, level.number).specials)?.name ?? '',
  };
}

function choicesOf<T extends Design>(designs: readonly T[]): Choice<T>[] {
  return designs.map((design) => ({ label: design.name, value: design }));
}

/** One from the table by name, or `falling anvil: 2d6`, which the leader saves against paralysis to avoid. */
function readTrap(text: string, designs: Designs): Trap | undefined {
  if (!text) return undefined;
  const [, name, dice] = /^([^:]{1,80}):(.+)$/.exec(text) ?? [];
  if (!name) return meant('trap', text, choicesOf(designs.traps.filter(({ on }) => on === 'room'))).trap;
  const damage = diceSchema.safeParse(dice?.trim()).data;
  if (!damage) throw unreadable('trap', text);
  return { name: name.trim(), victims: 'first', steps: [{ save: { against: 'paralysis', fail: [{ damage }] } }] };
}

/** The table's designs that a room's traps come from. */
function trapDesignsIn({ trap, caches }: Room, designs: Designs): Design[] {
  const traps = [trap, ...caches.map((cache) => cache.trap)];
  return designs.traps.filter((design) =>
    traps.some((one) => one?.name === design.trap.name && one.sprung === design.trap.sprung),
  );
}

export function editContents(play: Play, options: { room: string; fields: ContentsFields }): void {
  const { catalogue } = play;
  const { fields } = options;
  const keyed = chooseRoom(play, options.room);
  const { level, room } = keyed;
  const before = contentsOf(play, keyed);
  const designs = designsAt(catalogue, level.number);

  const { monsters = [], npcParty } =
    fields.monsters === before.monsters ? (room.encounter ?? {}) : readMonsters(catalogue, fields.monsters);
  const stance = readStance(fields.stance);
  const spare = suiting(designs.traps, level.number).find(({ on }) => on === 'chest')?.trap;
  const { caches, hoard } = readTreasure(catalogue, fields.treasure, room.caches, spare);
  const encounter: KeyedEncounter | undefined =
    monsters.length > 0 || npcParty ? { monsters, npcParty, stance, hoard: hoard && monsters.length > 0 } : undefined;
  const trap = fields.trap === before.trap ? room.trap : readTrap(fields.trap, designs);
  const special = fields.special ? meant('special', fields.special, choicesOf(designs.specials)) : undefined;
  const edited = { ...room, encounter, caches, trap };

  // The tables' words come and go with what they speak of.
  const had = [...trapDesignsIn(room, designs), ...designs.specials.filter(({ name }) => name === before.special)];
  const has = [...trapDesignsIn(edited, designs), ...(special ? [special] : [])];
  const gone = [...had.filter((design) => !has.includes(design)), ...(npcParty ? [] : designs.rivals)];
  const worded = has.filter((design) => !had.includes(design)).reduce<Room>(withWords, withoutWords(edited, gone));
  furnish(play, level, [{ room: worded, special }], designs.specials);
}
