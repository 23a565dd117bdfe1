import { type Item, itemSchema } from '../../rules/catalogue/item.ts';
import { headline, toId } from '../../rules/names.ts';
import { entryChoices } from '../choose.ts';
import type { Condition, FlagValue } from '../dungeon/gate.ts';
import { flagValueSchema } from '../dungeon/gate.ts';
import { edgeKey } from '../dungeon/grid.ts';
import type { Door, Level } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { addressed, addressOf } from '../referee/addresses.ts';
import { Refusal } from '../refusal.ts';
import { meant, unreadable } from './phrases.ts';

export type GateFields = Record<'name' | 'needs' | 'refusal' | 'success', string>;

export interface KeyedDoor {
  level: Level;
  door: Door;
}

export function doorAddress({ level, door }: KeyedDoor): string {
  return addressOf(level, edgeKey(door));
}

export function doorAt(play: Play, address: string): KeyedDoor {
  const found = addressed(play, address);
  const door = found?.level.doors.find((one) => edgeKey(one) === found.part);
  if (!found || !door) throw new Refusal({ code: 'key-changed' });
  return { level: found.level, door };
}

/** `true`, `1` and `"1"` differ. Any other words are meant as they stand. */
function readValue(text: string): FlagValue {
  try {
    return flagValueSchema.parse(
      JSON.parse(text.replace(/[“”]/g, '"').replace(/^(true|false)$/i, (word) => word.toLowerCase())),
    );
  } catch {
    return text;
  }
}

function writeCondition({ catalogue }: Play, condition: Condition): string {
  switch (condition.type) {
    case 'has-item':
      return `${condition.consumes ? 'toll' : 'item'} ${catalogue.items.find(condition.item)?.name ?? condition.item}`;
    case 'flag-equals':
      return `flag ${condition.key} = ${JSON.stringify(condition.value)}`;
    case 'effect-active':
      return `effect ${condition.kind}`;
  }
}

/** A weightless thing that the adventure bundles from now on, unless there is one of that name already. */
function invent(play: Play, typed: string): Item {
  const name = headline(typed);
  const known = play.catalogue.items.find(toId(name));
  if (known) return known;
  const lists = { aliases: [], abilities: [], qualities: [], ammunition: [], bases: [] };
  const figures = { kind: 'gear', magic: false, bundle: 1, weight: 0, usableBy: 'anyone' };
  const item = itemSchema.parse({ id: toId(name), name, plural: `${name}s`, description: '', ...lists, ...figures });
  play.addItems([item]);
  return item;
}

function readCondition(play: Play, text: string): Condition {
  const [, key, value = 'true'] = /^flag:? +([^=]+?) *(?:= *(.+))?$/i.exec(text) ?? [];
  if (key) return { type: 'flag-equals', key, value: readValue(value) };
  const kind = /^effect:? +(.+)$/i.exec(text)?.[1];
  if (kind) return { type: 'effect-active', kind };
  const [, isNew, word, name = ''] = /^(?:(new +)?(item|toll):? +)?(.*)$/i.exec(text) ?? [];
  if (!toId(name) || name.length > 80) throw unreadable('needs', text);
  const item = isNew ? invent(play, name) : meant('needs', name, entryChoices(play.catalogue.items.all), text);
  return { type: 'has-item', item: item.id, consumes: word?.toLowerCase() === 'toll' };
}

export function gateOf(play: Play, { door: { name = '', gate } }: KeyedDoor): GateFields {
  const needs = gate ? writeCondition(play, gate.condition) : '';
  return { name, needs, refusal: gate?.refusal ?? '', success: gate?.success ?? '' };
}

export function editGate(play: Play, options: { door: string; fields: GateFields }): void {
  const { level, door } = doorAt(play, options.door);
  const { name, needs, refusal, success } = options.fields;
  if (!needs && !door.gate && (refusal || success)) throw unreadable('needs', '');
  const beats = { refusal: refusal || undefined, success: success || undefined };
  const gate = needs ? { condition: readCondition(play, needs), ...beats } : undefined;
  const edited = { ...door, name: name || undefined, gate };
  play.revise({ ...level, doors: level.doors.map((other) => (other === door ? edited : other)) });
}
