import { describe, expect, it } from 'vitest';
import { faultsOf, roomOf } from '../adventure/support.ts';
import { expectRoundTrip, imported } from './support.ts';

const OPEN = { kind: 'open' };
const HERE = { dungeon_id: 'pit', level_number: 1 };
const LEVEL = 'the-pit-1';

/** An entrance, a square of passage, a door and a room, from west to east. */
function payload({ area = {}, level = {}, door = {}, ...extra } = {}) {
  const edges = { '1,0:west': OPEN, '2,0:west': { kind: 'door', door } };
  const areas = [{ id: 'crypt', name: 'Crypt', cells: [[2, 0]], ...area }];
  const levels = [{ number: 1, width: 4, height: 2, entrance: [0, 0], edges, areas, ...level }];
  return { name: 'Down', town: { name: 'Ham' }, dungeons: [{ id: 'pit', name: 'The Pit', levels }], ...extra };
}

/** Whatever is imported must survive being written as Markdown too. */
function read(parts = {}) {
  const { adventure, report } = imported(payload(parts));
  expectRoundTrip(adventure);
  const [level] = adventure.levels;
  return {
    adventure,
    level,
    room: level.rooms[0],
    guessed: report.guessed.join('\n'),
    leftOut: report.leftOut.join('\n'),
  };
}

describe('an osrlib file', () => {
  it('is the same stamped or bare', () => {
    const stamped = { kind: 'adventure', schema_version: 2, payload: payload() };
    expect(imported(stamped).adventure).toEqual(imported(payload()).adventure);
  });

  it('of a later version is read, with a report of what is new', () => {
    const { report } = imported({
      kind: 'adventure',
      schema_version: 9,
      payload: payload({ area: { smell: 'musk' } }),
    });
    expect(report.guessed.join()).toContain('version 9');
    expect(report.leftOut.join()).toContain('areas.smell');
  });

  it('with a comment added is known, and told that it is no longer JSON', () => {
    expect(faultsOf(`// Mine\n${JSON.stringify(payload())}`)).toEqual([expect.stringMatching(/not valid JSON/)]);
  });

  it.each([
    ['of another kind', { kind: 'save', schema_version: 3, payload: {} }, /not an adventure/],
    ['with no dungeon', payload({ dungeons: [] }), /no dungeon/],
    ['with a bad cell', payload({ area: { cells: [[-1, 0]] } }), /areas\.0\.cells\.0/],
    ['with bad dice', payload({ area: { trap: { effect: { damage_dice: 'lots' } } } }), /damage_dice/],
  ])('%s is refused', (_, file, fault) =>
    expect(faultsOf(JSON.stringify(file))).toEqual([expect.stringMatching(fault)]),
  );
});

describe('its map', () => {
  it('has walls wherever no edge is listed', () => {
    const { level } = read({ level: { edges: { '1,0:west': OPEN } } });
    expect(level).toMatchObject({ floor: ['...'], walls: [{ x: 2, y: 0, side: 'west' }], doors: [] });
  });

  it('keeps the ids that can be labels, and numbers the other rooms', () => {
    const areas = ['hall', '1', 'h2'].map((id, x) => ({ id, cells: [[x + 1, 0]] }));
    expect(read({ level: { areas } }).level.rooms.map(({ key }) => key)).toEqual(['2', '1', 'H2']);
  });

  it('makes a room of the largest piece of an area', () => {
    const { room, guessed } = read({
      area: {
        cells: [
          [2, 0],
          [1, 0],
          [0, 0],
        ],
      },
    });
    expect(room.cells).toEqual([
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ]);
    expect(guessed).toContain('several pieces');
  });

  it('can have stairs on the entrance’s own square', () => {
    const down = {
      kind: 'stairs_down',
      position: [0, 0],
      to_dungeon_id: 'pit',
      to_level_number: 1,
      to_position: [2, 0],
    };
    expect(read({ level: { transitions: [down] } }).level.stairs).toEqual([
      { x: 0, y: 0, kind: 'out' },
      { x: 0, y: 0, kind: 'down', to: { level: LEVEL, x: 2, y: 0 } },
    ]);
  });

  it('gives a cache in a passage a room of its own', () => {
    const cache = {
      id: 'niche',
      kind: 'treasure_cache',
      cell: [1, 0],
      item_ids: ['arrows'],
      magic_item_ids: ['sword_plus_1'],
      coins: { gp: 5, sp: 0 },
    };
    expect(roomOf(read({ level: { features: [cache] } }).level, '2').caches).toEqual([
      {
        coins: { gp: 5 },
        items: [
          { item: 'arrows', count: 20 },
          { item: 'sword-plus-1', count: 1 },
        ],
        types: [],
      },
    ]);
  });

  it('keeps a toll, and makes up an item that nobody has defined', () => {
    const condition = { condition_type: 'has_item', item_id: 'bone_coin', consumes: true };
    const { level, adventure } = read({
      door: { kind: 'secret', requires: { condition, narrative: { refusal: 'No.' } } },
    });
    const gate = { condition: { type: 'has-item', item: 'bone-coin', consumes: true }, refusal: 'No.' };
    expect(level.doors).toEqual([{ x: 2, y: 0, side: 'west', kind: 'door', secret: true, gate }]);
    expect(adventure.content.items).toMatchObject([{ name: 'Bone coin' }]);
  });
});

describe('its key', () => {
  it('resolves monsters by osrlib’s ids, and reports those that it cannot', () => {
    const monsters = [
      { template_id: 'hydra_7', count_fixed: 1 },
      { template_id: 'centipede_giant', count_dice: '2d4' },
      { template_id: 'snark' },
    ];
    const { room, leftOut } = read({ area: { encounter: { monsters, stance: 'attacks' } } });
    expect(room.encounter).toEqual({
      monsters: [
        { monster: 'hydra-7', count: '1' },
        { monster: 'centipede-giant', count: '2d4' },
      ],
      stance: 'attacking',
      hoard: true,
    });
    expect(leftOut).toContain('Snark');
  });

  it.each([
    ['*Damp* stone.\n# Drips.', { description: '*Damp* stone.\n# Drips.' }],
    ['A *secret* door.', { notes: 'A \\*secret\\* door.' }],
  ])('sorts the description %j', (description, expected) => {
    const { room } = read({ area: { description } });
    expect({ description: room.description, notes: room.notes }).toEqual(expected);
  });

  it.each([
    [{ fall_feet: 20 }, [{ damage: '2d6' }]],
    [{ damage_dice: '1d4', volley_dice: '1d6' }, [{ repeat: { times: '1d6', do: [{ damage: '1d4' }] } }]],
    [
      { kills: true, save: { category: 'death', modifier: 2 } },
      [{ save: { against: 'death', modifier: 2, fail: [{ kill: 'poison' }] } }],
    ],
    [
      {
        damage_dice: '2d6',
        condition: 'blind',
        condition_duration_dice: '1d8',
        condition_duration_unit: 'turn',
        save: { category: 'wands', on_save: 'half' },
      },
      [
        { damage: { dice: '2d6', half: 'wands' } },
        { save: { against: 'wands', fail: [{ condition: { kind: 'blind', turns: '1d8' } }] } },
      ],
    ],
  ])('turns the trap %j into steps', (effect, steps) => {
    expect(read({ area: { trap: { trigger: 'enter', effect } } }).room.trap.steps).toEqual(steps);
  });

  it('puts a trap that waits for a door on the door', () => {
    const { level, room } = read({ area: { trap: { trigger: 'open', effect: { damage_dice: '1d8' } } } });
    expect([room.trap, level.doors[0].trap.steps]).toEqual([undefined, [{ damage: '1d8' }]]);
  });

  it('joins like rows of a wandering table', () => {
    const row = (roll: number, entry: object) => ({ roll, name: 'Wolves', entry, count_fixed: 2 });
    const wolves = { kind: 'monster', monster_ids: ['normal_wolf'] };
    const rows = [row(1, wolves), row(2, wolves), row(3, { kind: 'npc_party', party_kind: 'basic' })];
    const [table] = read({ level: { wandering: { table: { label: 'Halls', rows } } } }).adventure.content.tables;
    expect(table.rows.map(({ d3, monster }) => [d3.text, monster])).toEqual([
      ['1–2', { text: 'Wolves', ids: ['normal-wolf'] }],
      ['3', { text: 'Basic adventurers', ids: [] }],
    ]);
  });
});

describe('its own entries', () => {
  const troll = {
    id: 'cave_troll',
    name: 'Troll',
    ac: 3,
    ac_alternates: [{ ac: 5, condition: 'in daylight (or torchlight)' }],
    hit_dice: { count: 4, modifier: 1, asterisks: 1 },
    attacks: [
      { attacks: [{ count: 2, name: 'claw, hooked', damage: '1d6', effects: ['energy_drain'] }] },
      { attacks: [{ name: 'spit', fixed_damage: 2 }] },
    ],
    thac0: 15,
    movement: [{ rate_feet: 90, encounter_rate_feet: 30 }],
    saves: { values: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }, save_as: '4' },
    morale: 9,
    alignment: { options: ['chaotic'] },
    xp: 200,
    number_appearing: { dungeon: { dice: '1d4' }, lair: { see_below: true } },
    defenses: { harmed_only_by: ['silver'], energy: { cold: { immunity: 'all' } }, condition_immunities: ['asleep'] },
  };

  it('keep their figures, under a new name if B/X has the old', () => {
    const { adventure, room } = read({
      monsters: [troll],
      area: { encounter: { monsters: [{ template_id: 'cave_troll' }] } },
    });
    expect(room.encounter.monsters).toEqual([{ monster: 'troll-2', count: '1' }]);
    expect(adventure.content.monsters).toMatchObject([
      {
        name: 'Troll (2)',
        ac: 3,
        acAlternates: [{ ac: 5 }],
        hitDice: { count: 4, die: 8, modifier: 1, asterisks: 1 },
        attacks: [[{ count: '2', damage: '1d6', effects: ['energy-drain'] }], [{ name: 'spit', damage: '2' }]],
        numberAppearing: { dungeon: '1d4', lair: null },
        rules: { defences: { harmedOnlyBy: ['silver'], energy: { cold: { immunity: 'all' } } }, immuneTo: ['asleep'] },
      },
    ]);
  });

  it('are named when their figures are impossible', () => {
    expect(faultsOf(JSON.stringify(payload({ monsters: [{ ...troll, name: 'Brute', morale: 40 }] })))).toEqual([
      expect.stringMatching(/Brute: .*Morale/),
    ]);
  });

  it('are not for sale', () => {
    const bow = {
      item_type: 'weapon',
      id: 'b',
      name: 'Horn bow',
      cost_gp: 9,
      damage: '1d6',
      qualities: ['two_handed'],
      material: 'silver',
    };
    const [item] = read({ items: [bow] }).adventure.content.items;
    expect([item.cost, item.kind, item.qualities]).toEqual([undefined, 'weapon', ['two-handed', 'silver']]);
  });
});

describe('its story', () => {
  const home = { pattern_type: 'town_entered' };
  const triggerOf = (trigger: object) =>
    read({ triggers: [{ id: 'a_b', when: home, ...trigger }] }).adventure.story.triggers[0];

  it.each([
    [
      { pattern_type: 'area_entered', ...HERE, area_id: 'crypt' },
      { type: 'enter-room', level: LEVEL, room: '1' },
    ],
    [
      { pattern_type: 'level_entered', ...HERE },
      { type: 'enter-level', level: LEVEL },
    ],
    [
      { pattern_type: 'dungeon_entered', dungeon_id: 'pit' },
      { type: 'enter-dungeon', dungeon: 'The Pit' },
    ],
    [
      { pattern_type: 'item_acquired', item_id: 'holy_water' },
      { type: 'gain-item', item: 'holy-water' },
    ],
    [
      { pattern_type: 'monster_defeated', template_id: 'dwarf_monster' },
      { type: 'defeat', monster: 'dwarf-monster' },
    ],
    [
      { pattern_type: 'flag_set', key: 'k', value: false },
      { type: 'flag-set', key: 'k', value: false },
    ],
    [
      { pattern_type: 'flag_set', key: 'k', value: null },
      { type: 'flag-set', key: 'k' },
    ],
  ])('waits for %j', (when, cue) => expect(triggerOf({ when }).when.cue).toEqual(cue));

  it.each([
    [
      { command_type: 'grant_item', character_id: '@party', item_id: 'torch', quantity: 2 },
      { type: 'give-item', item: 'torch', count: 2, to: 'each' },
    ],
    [
      { command_type: 'award_xp', character_id: '@first', amount: 5 },
      { type: 'give-xp', amount: 5, to: 'first' },
    ],
    [
      { command_type: 'set_flag', key: 'k', value: '1' },
      { type: 'set-flag', key: 'k', value: '1' },
    ],
    [
      { command_type: 'spawn_npc_party', party_kind: 'expert', distance_feet: 20 },
      { type: 'spawn', monsters: [], npcParty: { kind: 'expert', count: '1d6+3' }, distance: 20 },
    ],
    [
      {
        command_type: 'set_door_state',
        ...HERE,
        x: 1,
        y: 0,
        direction: 'east',
        open: false,
        wedged: true,
        unlocked: null,
      },
      { type: 'door', door: { level: LEVEL, x: 2, y: 0, side: 'west' }, open: false, spiked: true },
    ],
    [
      { command_type: 'place_party', location: { kind: 'dungeon', ...HERE, position: [1, 0] } },
      { type: 'move', to: { level: LEVEL, x: 1, y: 0 } },
    ],
    [
      { command_type: 'place_party', location: { kind: 'town' } },
      { type: 'move', to: 'town' },
    ],
    [
      { command_type: 'advance_time', n: 2, unit: 'turn' },
      { type: 'pass-time', rounds: 120 },
    ],
  ])('carries out %j', (command, consequence) =>
    expect(triggerOf({ consequences: [command] }).consequences).toEqual([consequence]),
  );

  it('reads the journal’s line to players, and keeps the referee’s back', () => {
    const narrative = { journal: 'A bell.', fired: 'The guards wake.' };
    expect(triggerOf({ narrative, repeatable: true })).toMatchObject({
      name: 'A b',
      beat: 'A bell.',
      notes: 'The guards wake.',
      repeats: true,
    });
  });

  it('leaves out what it has never heard of, and carries on', () => {
    const moon = { pattern_type: 'moon_rose' };
    const { adventure, leftOut } = read({
      triggers: [
        { id: 'howl', when: moon },
        { id: 'rain', when: home, consequences: [{ command_type: 'set_weather' }] },
      ],
      quests: [
        {
          id: 'vigil',
          objectives: [
            { id: 'a', when: { pattern: home } },
            { id: 'b', when: { pattern: moon } },
          ],
        },
      ],
    });
    expect(adventure.story).toMatchObject({ triggers: [{ name: 'Rain', consequences: [] }], quests: [] });
    for (const name of ['Howl', 'Rain', 'Vigil']) expect(leftOut).toContain(name);
  });
});
