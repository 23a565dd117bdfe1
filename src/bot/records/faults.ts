import { excessesOf } from '../../codex/homebrew/limits.ts';
import { KINDS, SINGULAR } from '../../codex/kinds.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level } from '../../crawl/dungeon/level.ts';
import { MOST_FOES } from '../../crawl/encounter/muster.ts';
import type { Play } from '../../crawl/play.ts';
import { LARGEST_PARTY } from '../../crawl/roster.ts';
import { checkRules, checkSteps } from '../../crawl/vocabulary/check.ts';
import { MAP_LIMITS } from '../../importers/plan.ts';
import { type Catalogue, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { rulesSchema } from '../../rules/catalogue/entry.ts';
import { CHARACTER_TABLE_READERS } from '../../rules/characters/tables.ts';
import { encounterTable } from '../../rules/tables/encounters.ts';
import { TABLE_READERS } from '../../rules/tables/index.ts';
import { tableOfLetter } from '../../rules/tables/treasure.ts';
import { type Brew, withBrews } from '../../table/homebrew.ts';
import { type Node, nodesOf, referencesIn } from '../../table/references.ts';
import type { Sitting } from '../../table/sitting.ts';
import type { Table } from '../../table/state.ts';

// What the schemas cannot see: whether the parts of an imported game fit each other and this bot's catalogue.

type Faults = Generator<string>;

const TRAIT_FIELDS = ['rules', 'grants'];
const STEP_FIELDS = ['steps', 'after'];
const MOST_PLAYERS = 80;
const LONGEST_WAIT = 24 * 366;

function* ruleFaults(node: Node, catalogue: Catalogue): Faults {
  const problems = [
    ...TRAIT_FIELDS.flatMap((field) => checkRules(rulesSchema.safeParse(node[field]).data ?? {}, catalogue)),
    ...STEP_FIELDS.flatMap((field) => checkSteps(rulesSchema.array().safeParse(node[field]).data ?? [], catalogue)),
  ];
  for (const { path, message } of problems) yield `Its rules are faulty, at ${path.join('.')}: ${message}`;
}

function* referenceFaults({ table, play: { catalogue, setting, levels } }: Sitting, brews: Brew[]): Faults {
  // A class's blocks grant features, which its schema has checked, and hold no traits.
  const entries = brews.filter(({ kind }) => kind !== 'classes');
  const parts = [table, setting.content, entries, ...levels.values()];
  for (const node of nodesOf(parts, [...TRAIT_FIELDS, ...STEP_FIELDS])) {
    for (const { kind, id } of referencesIn(node))
      if (!catalogue[kind].find(id)) yield `This bot has no ${SINGULAR[kind]} “${id}”`;
    if ([...TRAIT_FIELDS, ...STEP_FIELDS].some((field) => field in node)) yield* ruleFaults(node, catalogue);

    const { level, x, y, classId } = node;
    if (typeof level === 'string' && typeof x === 'number' && levels.get(level)?.floor[Number(y)]?.[x] !== '.')
      yield `Level “${level}” has no floor at ${x},${y}`;
    if (Number(level) > (catalogue.classes.find(String(classId))?.levels.length ?? Number.POSITIVE_INFINITY))
      yield `No ${classId} reaches level ${level}`;
    if (Array.isArray(node.members) && node.members.length > 2 * MOST_FOES) yield 'It has too many foes in one place';
  }
}

function* contentFaults({ setting: { content }, catalogue }: Play, shipped: Catalogue, brews: Brew[]): Faults {
  for (const kind of ['tables', 'classes'] as const)
    for (const { id } of content[kind] ?? [])
      if (shipped[kind].find(id)) yield `It replaces the ${SINGULAR[kind]} “${id}”`;
  for (const brew of brews) for (const excess of excessesOf(brew)) yield `${brew.entry.name}: ${excess}`;
  const own = catalogueOf(content, withBrews(catalogueOf({}), brews));
  for (const { name, treasure } of own.monsters.all)
    if ([...treasure.letters, ...treasure.bracketed].some((letter) => !catalogue.tables.find(tableOfLetter(letter))))
      yield `The ${name} has an unknown treasure type`;
  for (const { features } of own.classes.all.flatMap(({ levels }) => levels))
    for (const id of features.packs?.flat() ?? []) if (!catalogue.items.find(id)) yield `This bot has no item “${id}”`;
  for (const table of own.tables.all) {
    const readers = [...TABLE_READERS, ...CHARACTER_TABLE_READERS].filter((reader) => reader.reads(table.id));
    if (readers.some((reader) => reader.row.array().safeParse(table.rows).error || reader.problems(table)[0]))
      yield `The table “${table.name}” has faulty rows`;
    for (const id of table.rows.flatMap(Object.values).flatMap(({ ids }) => ids))
      if (!KINDS.some((kind) => catalogue[kind].find(id))) yield `This bot has no entry “${id}”`;
  }
}

function* levelFaults({ catalogue, game }: Play, level: Level): Faults {
  const { id, floor, rooms, wandering } = level;
  const floorSquares = floor.reduce((sum, row) => sum + row.split('.').length - 1, 0);
  if (floorSquares > MAP_LIMITS.floor) return yield `Level “${id}” is too large`;
  if (id in {} || !game.levels[id]) yield `Level “${id}” is filed under another name`;
  for (const letter of rooms.flatMap(({ caches }) => caches).flatMap(({ types }) => types))
    if (!catalogue.tables.find(tableOfLetter(letter))) yield `There is no treasure type “${letter}”`;
  const table = catalogue.tables.find(wandering.table ?? '');
  if (table) {
    const rows = encounterTable.row.array().safeParse(table.rows).data;
    const unknown = rows?.flatMap(({ monster }) => monster.ids).some((one) => !catalogue.monsters.find(one));
    if (!rows || unknown || encounterTable.problems(table)[0]) yield `“${table.name}” is no table of encounters`;
  }
  const { squares } = layoutOf(level);
  const { rooms: found = [], junctions = [], places = {} } = game.explored[id] ?? {};
  for (const place of [...found, ...junctions, ...Object.keys(places).map(Number)])
    if (squares[place]?.place.id !== place) yield `Level “${id}” has no place ${place}`;
}

function* tableFaults({ game, seats, players, settings, rulings }: Table): Faults {
  // Discord turns away a whole post that would ping something other than a user.
  const users = [...Object.keys(seats), ...Object.keys(players), settings.caller, ...rulings.map(({ by }) => by)];
  if (users.some((user) => user !== undefined && !/^[1-9]\d{0,18}$/.test(user)))
    yield 'One of its players is no Discord user';
  if (Object.values(seats).filter(({ character }) => character).length > MOST_PLAYERS) yield 'It has too many players';
  if (
    [settings.fightHours, settings.waitHours].some((hours) => hours < 1 || hours > LONGEST_WAIT) ||
    settings.charactersEach < 1
  )
    yield 'Its settings are out of range';
  // Undoing deaths and summoning help can each take a party past its usual limit.
  if (game.party.length > LARGEST_PARTY + MOST_FOES) yield 'Its party is too large';
  for (const level of Object.keys(game.explored))
    if (level && !game.levels[level]) yield `It has explored a level “${level}” that it does not have`;

  const creatures = [...nodesOf([game, players])].filter((node) => 'maxHp' in node).map(({ id }) => String(id));
  if (new Set(creatures).size < creatures.length) yield 'Two of its creatures have one id';
  for (const id of creatures) {
    const [, kind = '', count] = /^(.+)-(\d+)$/.exec(id) ?? [];
    if (!(Number(count) <= (game.ids[kind] ?? 0))) yield `The id “${id}” has not been handed out`;
  }
}

/** Lazy, since a later check may count on an earlier one. */
export function* faultsOf(sitting: Sitting, shipped: Catalogue, brews: Brew[]): Faults {
  const { table, play } = sitting;
  yield* tableFaults(table);
  yield* referenceFaults(sitting, brews);
  yield* contentFaults(play, shipped, brews);
  for (const level of play.levels.values()) yield* levelFaults(play, level);
}
