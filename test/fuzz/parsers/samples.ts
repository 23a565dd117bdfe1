// Valid inputs, each with as many of its format's features as will fit.

export const DICE = ['d20', '3D6 + 1', 'd%', '4d6kh3', '1d6 × 1,000', '(2d4−1)/2', '2d20kl - (1d4*3)'];

export const STAT_LINES = [
  'Reed Stalker: AC 5 [14], HD 4+1* (19hp), Att 2 × hook (1d4), 1 × beak (1d8 + poison), THAC0 15 [+4], MV 150’ (50’) / 60’ (20’) flying, SV D10 W11 P12 B13 S14 (4), ML 9 (6 in daylight), AL Chaotic, XP 1,200, NA 1d4 (2d4), TT C',
  '5 Marsh Effigies: AC 8 [11], HD 1 (5hp each), Att 1 x rake (1-6) or 1 x touch (paralysis). Undead. Creaks.',
  "Weir Crab: AC 16 (13), HD 2, #At 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 30' Swim 20', Sv F4, Ml 8",
  'Silt Eel\nArmor Class: 6 [13]\nHit Dice: 3 to 5 (13/18/22hp)\nAttacks: 1 × bite (2d4)\nTHAC0: By HD\nXP: 35/75/175',
];

export const NPC_SCRIPTS = [
  '# Mother Sallow\nSeed, 7\nCleric, Female, Mother Sallow, Chaotic, Foe, Hand, 13, 11, 16, 12, 13, 9, Yes\nCleric, Cause light wounds, Yes\nCleric, Yes\nCleric, Hold person, No, Magic item, Mace +1\n',
  'Elf;Auto;"Tam, the Lesser"\r\nElf\r\n',
];

export const PLAY_SCRIPT = `# A short evening
gm: /game start file:@crypt.md seed:7
ana: /join name:"Ilse the Red" class:fighter
ana: [Search] [Rope]
ana: ?/attack tr
gm: {name: “Old well”, rooms: [a, b], file: @map.json}
gm: /ref flag bell rung true
wait 1d 12h
outage 90m
restart
channel side room
ana: /attack giant rat weapon:'short sword'
`;

export const CUSTOM_IDS = [
  '7|open door|which=east door',
  '|join|class|name=50%25 %7C off',
  '12|attack|weapon=Torch|target=Orc 2',
];

export const SEARCHES = ['troll', 'level 2 cleric spells', 'monsters hd 3-5 undead', 'sword +1'];

export const MAP = `# The Sump

## Level 1

\`\`\`map
+---+---+---+---+---+
| @   1 D 2   . S 3 |
+---+   +-P-+---+---+
    | .   . : 4   > |
    +---+---+---+---+
\`\`\`

## Level 2

\`\`\`map
+---+---+
| <   1 |
+---+---+
\`\`\`
`;

const doors = [3, 1, 5, 6, 4, 8].map((type, index) => ({ x: 4 * index, y: 0, dir: { x: 1, y: 0 }, type }));

export const WATABOU = {
  title: 'The Long Vault',
  story: 'Orcs live here.',
  rects: [
    ...doors.slice(0, -1).map(({ x }) => ({ x: x + 1, y: -1, w: 3, h: 3, rotunda: x === 4, ending: x === 16 })),
    ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 })),
  ],
  doors,
  notes: [{ text: 'A key in a jar.', ref: '1', pos: { x: 6.5, y: 0.5 } }],
  columns: [{ x: 2, y: 0 }],
  water: [{ x: 9, y: 1 }],
};

const [ONE, TWO, PASSAGE] = [2 | (1 << 6), 2 | (2 << 6), 4];
const trapped = { row: 0, col: 4, desc: 'Trapped and Locked Iron Door', trap: 'Falling block', secret: 'Behind a rug' };

export const DONJON = {
  cell_bit: { room: 2, corridor: 4, room_id: 0xffc0, door: 1 << 17, locked: 1 << 18, stair_up: 1 << 23 },
  cells: [
    [PASSAGE | (1 << 23), PASSAGE, ONE, ONE, PASSAGE | (1 << 18), TWO, TWO, PASSAGE | (1 << 20), PASSAGE],
    [0, PASSAGE, ONE, ONE, 0, TWO, TWO, 0, PASSAGE | (1 << 22)],
  ],
  rooms: [
    null,
    { id: 1, north: 0, south: 1, west: 2, east: 3, shape: 'square', doors: { east: [trapped] } },
    {
      ...{ id: '2', north: 0, south: 1, west: 5, east: 6, shape: 'circle', doors: { west: [trapped] } },
      contents: {
        inhabited: 'Orcs',
        detail: { room_features: 'A dry well', hidden_treasure: ['Under a slab', '--', '9 gp'] },
      },
    },
  ],
  settings: { name: 'The Pit', level: '2', bleed: '0' },
  egress: [{ row: 1, col: 1, dir: 'south' }],
  corridor_features: { a: { detail: 'Cobwebs', marks: [{ row: 0, col: 1 }] } },
  wandering_monsters: { 1: 'Rats' },
  details: { history: 'A mine, once.' },
};

const HERE = { dungeon_id: 'pit', level_number: 1 };
const toll = {
  condition: { condition_type: 'has_item', item_id: 'bone_coin', consumes: true },
  narrative: { refusal: 'No.' },
};
const gas = {
  ...{
    damage_dice: '2d6',
    volley_dice: '1d4',
    fall_feet: 10,
    save: { category: 'wands', modifier: 2, on_save: 'half' },
  },
  ...{ condition: 'blind', condition_duration_dice: '1d8', condition_duration_unit: 'turn' },
};
const crypt = {
  ...{
    id: 'crypt',
    name: 'Crypt',
    description: '*Damp* stone.',
    cells: [[2, 0]],
    trap: { trigger: 'open', effect: gas },
  },
  encounter: {
    monsters: [
      { template_id: 'cave_troll', count_fixed: 1 },
      { template_id: 'centipede_giant', count_dice: '2d4' },
    ],
    stance: 'attacks',
  },
};
const level = {
  ...{ number: 1, width: 4, height: 2, entrance: [0, 0], areas: [crypt] },
  edges: { '1,0:west': { kind: 'open' }, '2,0:west': { kind: 'door', door: { kind: 'secret', requires: toll } } },
  transitions: [
    { kind: 'stairs_down', position: [0, 0], to_dungeon_id: 'pit', to_level_number: 1, to_position: [2, 0] },
  ],
  features: [
    {
      id: 'niche',
      kind: 'treasure_cache',
      cell: [1, 0],
      item_ids: ['arrows'],
      magic_item_ids: ['sword_plus_1'],
      coins: { gp: 5 },
    },
  ],
  wandering: {
    table: {
      label: 'Halls',
      rows: [{ roll: 1, name: 'Wolves', entry: { kind: 'monster', monster_ids: ['normal_wolf'] }, count_fixed: 2 }],
    },
  },
};
const troll = {
  ...{
    id: 'cave_troll',
    name: 'Troll',
    ac: 3,
    ac_alternates: [{ ac: 5, condition: 'in daylight' }],
    thac0: 15,
    morale: 9,
    xp: 200,
  },
  hit_dice: { count: 4, modifier: 1, asterisks: 1 },
  attacks: [
    { attacks: [{ count: 2, name: 'claw', damage: '1d6', effects: ['energy_drain'] }] },
    { attacks: [{ name: 'spit', fixed_damage: 2 }] },
  ],
  movement: [{ rate_feet: 90, encounter_rate_feet: 30 }],
  saves: { values: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }, save_as: '4' },
  alignment: { options: ['chaotic'] },
  number_appearing: { dungeon: { dice: '1d4' }, lair: { see_below: true } },
  defenses: { harmed_only_by: ['silver'], energy: { cold: { immunity: 'all' } }, condition_immunities: ['asleep'] },
};
const consequences = [
  { command_type: 'grant_item', character_id: '@party', item_id: 'torch', quantity: 2 },
  { command_type: 'award_xp', character_id: '@first', amount: 5 },
  { command_type: 'set_flag', key: 'k', value: '1' },
  { command_type: 'spawn_npc_party', party_kind: 'expert', distance_feet: 20 },
  { command_type: 'set_door_state', ...HERE, x: 1, y: 0, direction: 'east', open: false, wedged: true },
  { command_type: 'place_party', location: { kind: 'dungeon', ...HERE, position: [1, 0] } },
  { command_type: 'advance_time', n: 2, unit: 'turn' },
];

export const OSRLIB = {
  kind: 'adventure',
  schema_version: 2,
  payload: {
    ...{
      name: 'Down',
      town: { name: 'Ham' },
      dungeons: [{ id: 'pit', name: 'The Pit', levels: [level] }],
      monsters: [troll],
    },
    items: [
      {
        item_type: 'weapon',
        id: 'b',
        name: 'Horn bow',
        cost_gp: 9,
        damage: '1d6',
        qualities: ['two_handed'],
        material: 'silver',
      },
    ],
    triggers: [
      {
        id: 'bell',
        when: { pattern_type: 'area_entered', ...HERE, area_id: 'crypt' },
        consequences,
        narrative: { journal: 'A bell.' },
      },
    ],
    quests: [
      { id: 'vigil', objectives: [{ id: 'a', when: { pattern: { pattern_type: 'flag_set', key: 'k', value: '1' } } }] },
    ],
  },
};
