import { paragraphs } from '../../../codex/adventure/prose.ts';
import type { Cell } from '../../../crawl/dungeon/grid.ts';
import type { Cache, KeyedEncounter, Room } from '../../../crawl/dungeon/level.ts';
import { asName, asNotes, tidy } from '../../words.ts';
import { beatOf, type Context } from './context.ts';
import type { AreaSpec, FeatureSpec, TrapSpec } from './level-schema.ts';
import { trapOf } from './traps.ts';
import { coinsOf, countOf } from './values.ts';

const CONTAINER = /\b(chest|strongbox|coffer|casket|reliquary|sarcophagus|trunk|crate|barrel|urn|box|sack)\b/i;

export function roomOf(area: AreaSpec, shape: { key: string; cells: Cell[] }, place: string, context: Context): Room {
  const { encounter, treasure, trap } = area;
  const room: Room = { ...shape, name: asName(area.name), caches: [] };
  describe(room, area.description, context);
  room.encounter = encounter ? encounterOf(encounter, place, context) : undefined;
  if (trap) room.trap = trapIn(room, trap, place, context);
  for (const feature of area.features) addFeature(room, feature, place, context);
  if (treasure?.unguarded || treasure?.letters.length) {
    room.caches.push({ coins: {}, items: [], types: treasure.letters, unguarded: treasure.unguarded || undefined });
  }
  return room;
}

function addNote(room: Room, text: string | null | undefined): void {
  room.notes = paragraphs([room.notes, asNotes(text)]);
}

export function addFeature(room: Room, feature: FeatureSpec, place: string, context: Context): void {
  if (feature.kind === 'treasure_cache') {
    describe(room, feature.description, context);
    room.caches.push(cacheOf(room, feature, place, context));
  } else if (feature.kind === 'construction_trick') {
    const trick = tidy(feature.description) ?? 'The stonework here is not what it seems.';
    room.constructionTrick = beatOf(paragraphs([room.constructionTrick, trick]), context);
  } else if (tidy(feature.description)) {
    addNote(room, feature.description);
    context.remarks.guess('Custom features are in your notes, and are not read aloud');
  }
}

function describe(room: Room, text: string | null | undefined, context: Context): void {
  if (text && context.isForPlayers(text)) room.description = paragraphs([room.description, tidy(text)]);
  else addNote(room, text);
}

function trapIn(room: Room, spec: TrapSpec, place: string, context: Context): NonNullable<Room['trap']> {
  const trap = trapOf(spec, place, context);
  if (!trap.sprung && tidy(spec.effect.manual)) addNote(room, `Trap: ${spec.effect.manual}`);
  return trap;
}

function encounterOf(
  spec: NonNullable<AreaSpec['encounter']>,
  place: string,
  context: Context,
): KeyedEncounter | undefined {
  const { bundle, remarks } = context;
  const monsters = spec.monsters.flatMap((group) => {
    const monster = bundle.monster(group.template_id);
    return monster ? { monster, count: countOf(group) } : [];
  });
  if (spec.aware) remarks.leaveOut('That monsters expect the party: they can still be surprised', place);
  if (spec.alignment) remarks.leaveOut('The alignment given to an encounter', place);
  const stance = spec.stance === 'attacks' ? 'attacking' : (spec.stance ?? undefined);
  return monsters.length > 0 ? { monsters, stance, hoard: spec.hoard ?? true } : undefined;
}

/** It is in a container if its words name one, or if it has a trap, which needs something to be opened. */
function cacheOf(room: Room, feature: FeatureSpec, place: string, context: Context): Cache {
  const { id, description, valuables, trap } = feature;
  const counts = new Map<string, number>();
  for (const item of [...feature.item_ids, ...feature.magic_item_ids].map((one) => context.bundle.item(one))) {
    counts.set(item.id, (counts.get(item.id) ?? 0) + item.bundle);
  }
  for (const { name, value_gp } of valuables) if (tidy(name)) addNote(room, `${name}: ${value_gp} gp`);
  const jewels = valuables.map(({ kind, value_gp }) => ({
    item: kind === 'gem' ? kind : 'jewellery',
    count: 1,
    value: value_gp || undefined,
  }));
  const container = CONTAINER.exec(`${description} ${id.replaceAll('_', ' ')}`)?.[1]?.toLowerCase();
  return {
    container: container ?? (trap ? 'chest' : undefined),
    trap: trap ? trapIn(room, trap, place, context) : undefined,
    coins: coinsOf(feature.coins),
    items: [...Array.from(counts, ([item, count]) => ({ item, count })), ...jewels],
    types: [],
  };
}
