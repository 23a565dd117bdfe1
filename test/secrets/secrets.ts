import type { GameEvent } from '../../src/crawl/events.ts';
import type { Game } from '../../src/crawl/state/game.ts';
import type { Sign } from '../../src/crawl/vocabulary/dungeon-magic/events.ts';
import type { Build } from './vault.ts';

/** What one move did in one of the two games. Nothing here is read from what the players were sent. */
export class Moment {
  constructor(
    readonly game: Game,
    /** Those told to a player. */
    private readonly events: GameEvent[],
    /** The key of the party's room, with its level's number: `1/3`. */
    readonly room: string | undefined,
  ) {}

  told<Type extends GameEvent['type']>(
    type: Type,
    fits: (event: Extract<GameEvent, { type: Type }>) => unknown = () => true,
  ): boolean {
    return this.events.some((event) => event.type === type && fits(event as never));
  }

  /** Magic or a wand has reported something of this kind. */
  sensed(...signs: Sign['sign'][]): boolean {
    const fits = ({ findings }) => findings.some(({ sign }) => signs.includes(sign));
    return this.told('sensed', fits) || this.told('scried', fits);
  }

  carries(...items: string[]): boolean {
    return this.#stacks().some(({ item, truly }) => items.includes(truly ?? item));
  }

  #stacks() {
    return this.game.party.flatMap((member) => ('items' in member ? member.items : []));
  }
}

export interface Secret {
  name: string;
  /** The two games. */
  builds: [Partial<Build>, Partial<Build>];
  /** A command that takes the party towards it, given now and then among the random ones. */
  approach: { slash: string; options: Record<string, string> };
  /** The party has just done something that this secret bears on. */
  near(moment: Moment): boolean;
  /** The rules have just given this very secret away. */
  found(moment: Moment): boolean;
}

const DART = '{ name: dart trap, steps: [damage: 1d2] }';
const IRON_DOOR = ({ what }: { what: string }) => what === 'iron door';
const OAK_CHEST = ({ what }: { what: string }) => what === 'oak chest';
const WARDEN = 'encounter: { monsters: [{ monster: stone-warden, count: 1 }], stance: indifferent }';

const APPENDIX = `## Level 3

\`\`\`map
+---+
| 1 |
+---+
\`\`\`

## Monsters

### Pale lurker

- **Armour class:** 5
- **Hit dice:** 2
- **Attacks:** 1 × bite (1d6)`;

const SEARCHING_THE_HALL = {
  approach: { slash: 'search', options: {} },
  near: (m: Moment) => m.room === '1/1' && m.told('searched'),
};
const IN_THE_GALLERY = {
  approach: { slash: 'go', options: { where: 'east' } },
  near: (m: Moment) => m.room === '1/2',
};

const trapFound = (m: Moment) =>
  m.told('trap-sprung') ||
  m.told('found', ({ kind }) => kind === 'trap') ||
  m.told('checked-for-traps', ({ found }) => found) ||
  m.sensed('trap');

/** Two items that look alike, and are known by use. Magic that senses evil tells a cursed one from the other. */
function item(name: string, looks: string, one: string, other: string): Secret {
  return {
    name,
    builds: [{ gift: one }, { gift: other }],
    approach: { slash: 'take', options: {} },
    near: (m) => m.carries(one, other),
    found: (m) =>
      m.told('identified', ({ was }) => was.toLowerCase() === looks) ||
      m.told('sensed', ({ sense, findings }) => sense === 'evil' && findings.some(({ sign }) => sign === 'aura')),
  };
}

export const SECRETS: Secret[] = [
  {
    name: 'a secret door',
    builds: [{ closetWall: 'S' }, {}],
    ...SEARCHING_THE_HALL,
    found: (m) => m.told('found', ({ kind }) => kind === 'secret-door') || m.sensed('secret-door'),
  },
  { name: 'a trap in a room', builds: [{ gallery: `trap: ${DART}` }, {}], ...IN_THE_GALLERY, found: trapFound },
  { name: 'a trap on a door', builds: [{ door: `trap: ${DART}` }, {}], ...IN_THE_GALLERY, found: trapFound },
  {
    name: 'a trap on a chest',
    builds: [{ chest: `coins: { gp: 10 }, trap: ${DART}` }, {}],
    ...IN_THE_GALLERY,
    found: trapFound,
  },
  {
    name: 'what is in the next room',
    builds: [{ den: `${WARDEN}\ntreasure: { coins: { gp: 900 } }` }, {}],
    ...IN_THE_GALLERY,
    found: (m) => m.room === '1/3' || m.told('listened', ({ heard }) => heard) || m.sensed('creatures', 'scene'),
  },
  {
    name: 'a lock',
    builds: [{ door: 'locked: true' }, {}],
    ...IN_THE_GALLERY,
    found: (m) => m.told('would-not-open', IRON_DOOR) || m.told('picked', IRON_DOOR),
  },
  {
    name: 'a stuck door',
    builds: [{ door: 'stuck: true' }, {}],
    ...IN_THE_GALLERY,
    found: (m) => m.told('would-not-open', IRON_DOOR) || m.told('forced', IRON_DOOR),
  },
  {
    name: 'what a gate asks for',
    builds: ['flag-equals: lever', 'has-item: crowbar'].map((needs) => ({
      door: `gate: { ${needs}, refusal: It will not budge. }`,
    })) as Secret['builds'],
    ...IN_THE_GALLERY,
    found: (m) => m.told('gate-passed'),
  },
  {
    name: 'a locked chest',
    builds: [{ chest: 'coins: { gp: 10 }, locked: true' }, {}],
    ...IN_THE_GALLERY,
    found: (m) => m.told('would-not-open', OAK_CHEST) || m.told('picked', OAK_CHEST) || m.told('smashed', OAK_CHEST),
  },
  {
    name: 'what is in a chest',
    builds: [{ chest: 'coins: { gp: 900 }, items: [gem]' }, {}],
    ...IN_THE_GALLERY,
    found: (m) => m.told('treasure', ({ inside }) => inside === 'oak chest'),
  },
  {
    name: 'hidden treasure',
    builds: [{ hall: '- { hidden: true, coins: { gp: 900 } }' }, {}],
    ...SEARCHING_THE_HALL,
    near: (m) => m.room === '1/1',
    found: (m) => m.told('found', ({ kind }) => kind === 'cache'),
  },
  item('a cursed sword', 'sword', 'sword-minus-1-cursed', 'sword-plus-1'),
  item('a cursed ring', 'ring', 'ring-of-weakness', 'ring-of-fire-resistance'),
  item('a ring’s protection', 'ring', 'ring-of-protection', 'ring-of-water-walking'),
  item('a cursed shield', 'shield', 'cursed-shield-minus-2', 'shield-plus-1'),
  item('a weapon’s magic', 'spear', 'spear-plus-1', 'spear'),
  item('an unknown wand', 'wand', 'wand-of-cold', 'wand-of-fear'),
  item('an unknown potion', 'potion', 'potion-of-poison', 'potion-of-healing'),
  {
    name: 'a flag',
    builds: [true, false].map((value) => ({
      story: `#### Trigger: Silent alarm\n\n\`\`\`rules\nthen: [set-flag: { key: alarm, value: ${value} }]\n\`\`\`
\n#### Trigger: The bell\n\n> A bell rings.\n\n\`\`\`rules\nwhen: { enter-room: { level: 1, room: 3 } }\nif: { flag-equals: alarm }\n\`\`\``,
    })) as Secret['builds'],
    ...IN_THE_GALLERY,
    near: (m) => m.room === '1/2' && m.game.flags.some(({ key }) => key === 'alarm'),
    found: (m) => m.told('beat'),
  },
  {
    name: 'a hidden objective',
    builds: [
      {
        objective:
          '### Objective: See the den\n\n```rules\nhidden: true\nwhen: { enter-room: { level: 1, room: 3 } }\n```',
      },
      {},
    ],
    ...IN_THE_GALLERY,
    found: (m) => m.told('objective-achieved'),
  },
  {
    name: 'a hidden action',
    builds: [{ story: '#### Action: Whistle\n\n> It echoes.\n\n```rules\nhidden: true\nphrases: [whistle]\n```' }, {}],
    ...SEARCHING_THE_HALL,
    found: (m) => m.told('interacted'),
  },
  {
    name: 'the level below',
    builds: [{ cellar: '|1< D .   .   . :2> |' }, {}],
    approach: { slash: 'go', options: { where: 'south' } },
    near: (m) => m.room === '1/5',
    found: (m) => m.told('took-stairs'),
  },
  {
    name: 'a level that no stairs lead to, and a monster that is nowhere',
    builds: [{ appendix: APPENDIX }, {}],
    ...IN_THE_GALLERY,
    found: () => false,
  },
  {
    name: 'a monster’s hit points',
    builds: [
      { gallery: WARDEN, hitPoints: 60 },
      { gallery: WARDEN, hitPoints: 64 },
    ],
    ...IN_THE_GALLERY,
    near: (m) => m.told('met', ({ how }) => how !== 'wandering'),
    found: (m) => m.told('harmed', ({ who }) => /warden/i.test(who.name)),
  },
  { name: 'the referee’s notes', builds: [{ notes: 'The butler did it.' }, {}], ...IN_THE_GALLERY, found: () => false },
];
