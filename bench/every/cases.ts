import { CLASSES, catalogue } from '../delves.ts';
import { numbers, type Size } from './inputs.ts';

const PARTY = { ana: 'fighter', bo: 'cleric', cy: 'thief', di: 'magic-user' };
const WONDERS = catalogue.items.all.filter(({ name }) => /^(Potion|Wand|Ring|Sword \+)/.test(name));

/** Each scene is the one named first, after the lines that follow. `history` is as the automatic player left it. */
export function scenes({ items, foes }: Size) {
  return {
    town: [
      'history',
      'gm: /game referee to:@gm',
      'gm: /game settings decisions:anyone characters_each:2',
      'gm: /ref move where:Vestry',
      'gm: /ref move where:town',
      ...CLASSES.map((_, seat) => `gm: /game remove @veteran${seat}`),
      ...Object.entries(PARTY).map(([user, name]) => `${user}: /join name:${user} class:${name}`),
      ...numbers(items).map((n) => `gm: /ref give item:${WONDERS[n % WONDERS.length]?.name} to:ana`),
      ...['iron spikes', 'rope', 'lantern', 'oil flask', 'dagger'].map((item) => `gm: /ref give item:${item} to:ana`),
      'gm: /ref give item:gem count:100 to:ana',
      'ana: /shop sell item:all treasure',
      'gm: /ref give item:Potion of Healing to:bo',
      ...numbers(3).map(() => 'gm: /ref xp amount:40000'),
      'bo: /prepare spells:cure light wounds',
      'bo: /rest length:night',
      'gm: /dungeon import file:@grid.md mode:add',
    ],
    hurt: ['town', 'gm: /ref damage amount:1 target:ana'],
    hired: ['town', 'ana: /hire offer:lavish applicant:?'],
    paused: ['town', 'gm: /game pause'],
    entrance: ['town', 'gm: /ref move where:Cell 1'],
    vestry: ['town', 'gm: /ref move where:Vestry'],
    ajar: ['vestry', 'gm: /ref door state:open which:east'],
    stuck: ['vestry', 'gm: /ref door state:stuck which:east'],
    trap: ['vestry', 'gm: /ref reveal what:needle'],
    ruling: ['vestry', 'ana: /do action:climb the wall'],
    held: ['vestry', 'gm: /game settings hold_encounters:true', 'ana: /open door which:east'],
    met: ['vestry', `gm: /ref spawn monster:goblin count:${foes} stance:uncertain`],
    // Whoever gives an order is the only one awaited, so the round is fought.
    fight: [
      'vestry',
      'ana: /open door which:east',
      'gm: /ref dismiss',
      `gm: /ref spawn monster:skeleton count:${foes} distance:120`,
      'ana: /hold',
      'gm: /ref resolve',
      ...Object.keys(PARTY).map((user) => `${user}: /away`),
    ],
  };
}

/** Besides those: `free` is a channel with no game, and `lost` is one beside a game whose channel has been deleted. */
export type Scene = keyof ReturnType<typeof scenes> | 'free' | 'lost';

/** The scene, any lines that lead up to it, and the line that is timed. An option of `?` is its first suggestion. */
export type Case = [Scene, ...string[]];

/** An autocomplete is tried with nothing typed, on its command's first case, unless it has a case of its own. */
export function cases({ foes, rooms, times }: Size): Case[] {
  const all = (scene: Scene, user: string, ...lines: string[]): Case[] =>
    lines.map((line) => [scene, `${user}: ${line}`]);
  const steps = numbers(4 * times).map(() => 'gm: /ref time amount:1');
  return [
    // These read the latest of the log, so they come before it fills with changes of scene.
    ['town', 'eve: /recap'],
    ...all('town', 'gm', '/ref log', '/game export', '/game export chronicle:true'),
    ['vestry', ...steps, `gm: /ref undo steps:${steps.length}`],
    ['vestry', ...steps, `gm: /ref undo steps:${steps.length} confirm:true`],

    ...all('entrance', 'ana', '/help', '/journal', '/look', '/map', '/sheet', '/status', `/go where:${rooms / 3}`),
    ...all('entrance', 'ana', '/lookup query:undead hd 3-5', '?/lookup query:marsh beest', '/roll dice:4d6kh3'),
    ...all('entrance', 'gm', '/map secrets:true', '/look secrets:true'),
    ...all('vestry', 'ana', '/listen which:east', '/search', '/spike which:east', '/open chest which:coffer'),
    ...all('vestry', 'ana', '/open door which:east', '/marching order:bo, ana', '/routine listen:true', '/rest'),
    ...all('vestry', 'ana', '/take', '/drop item:rope', '/give item:rope to:bo', '/equip item:dagger'),
    ...all('vestry', 'ana', '/light source:lantern', '/say words:Hush.', '/do action:climb the wall'),
    ['vestry', 'bo: /use item:potion target:ana'],
    ['vestry', 'cy: /pick which:south'],
    ['trap', 'cy: /disarm'],
    ['ajar', 'ana: /close'],
    ['stuck', 'ana: /force which:east'],

    ['met', 'ana: /parley'],
    ...all('fight', 'ana', '/attack target:skeleton', '/hold', '/withdraw', '/flee'),
    ['fight', 'bo: /turn'],
    ['fight', 'cy: /hide'],
    ['fight', 'bo: /cast spell:cure light wounds target:ana'],
    ...all('fight', 'gm', '/ref resolve', '/ref tactics foe:skeleton target:ana', '/ref dismiss'),
    ...all('fight', 'gm', '/ref damage amount:1d6 target:all foes', '/ref condition condition:asleep target:ana'),

    ...all('hired', 'ana', '/dismiss', '/play character:?', '/shop buy item:torch', '/shop sell item:lantern'),
    ['town', ...Object.keys(PARTY).map((user) => `gm: /ref take item:rations from:${user}`), 'ana: /shop restock'],
    ...all('town', 'ana', '/hire offer:lavish applicant:?', '/away', '/orders tactic:shoot', '/leave', '/privacy'),
    ['hurt', 'ana: /temple service:light wounds for:ana'],
    ['town', 'di: /prepare spells:?'],
    ['town', 'eve: /join name:Eve class:fighter'],

    ...all('vestry', 'gm', '/ref door state:locked which:east', '/ref flag key:bell value:true', '/ref xp amount:500'),
    ...all('vestry', 'gm', '/ref give item:torch', '/ref take item:rope from:ana', '/ref move where:Den'),
    ...all(
      'vestry',
      'gm',
      '/ref narrate words:Dust falls.',
      '/ref whisper to:ana words:Run.',
      '/ref reveal what:needle',
    ),
    ...all('vestry', 'gm', `/ref spawn monster:goblin count:${foes}`, `/ref time amount:${10 * times}`),
    ['hurt', 'gm: /ref heal target:ana'],
    ['held', 'gm: /ref held release:true'],
    ['ruling', 'gm: /ref rulings'],

    ['town', 'gm: /stock level number:2'],
    ...all('vestry', 'gm', '/stock room room:903', '/dungeon export'),
    ...all('vestry', 'gm', '/dungeon edit room:Den', '/dungeon key room:Den', '/dungeon gate room:Vestry door:east'),
    ...all('vestry', 'gm', `/dungeon generate rooms:${times > 1 ? 40 : 6}`, '/dungeon import file:@grid.md mode:add'),

    ...all(
      'town',
      'gm',
      '/game pause',
      '/game referee to:@eve',
      '/game remove player:@ana',
      '/game settings joining:false',
    ),
    ['paused', 'gm: /game resume'],
    ['town', 'gm: /game next file:@adventure.md confirm:true'],
    ...all(
      'free',
      'gm',
      '/game start file:@adventure.md',
      '/game start adventure:random',
      '/game import file:@game.json.gz',
    ),
    ['free', `gm: /npc class:magic-user level:${times}`],
    ['lost', 'gm: /game attach'],

    // These change the server or the log for good, so they come last. Each sample has another edition and veteran.
    ['town', 'veteran: /privacy', 'veteran: [Erase me…]', 'veteran: [Erase me everywhere]'],
    ...all('town', 'gm', '/homebrew list', '/homebrew add file:@brews.zip'),
    ['town', 'gm: /homebrew add file:@brews.zip', 'gm: [Save]'],
    ['town', 'gm: /homebrew add file:@brew.md', 'gm: [Save]', 'gm: /homebrew remove entry:Marsh beast 1'],
    ['town', 'gm: /game end confirm:true'],
  ];
}
