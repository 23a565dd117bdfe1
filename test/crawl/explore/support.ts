import { addStack } from '../../../src/rules/belongings.ts';
import { tableView } from '../../../src/table/view.ts';
import { must } from '../../adventure/support.ts';
import { type GameOptions, type Result, TestGame } from '../../support/table.ts';

function rules(yaml: string): string {
  return `\`\`\`rules\n${yaml}\n\`\`\`\n`;
}

interface LevelKey {
  /** Each room's rules, by its label. */
  [room: number]: string;
  number?: number;
  /** The level's own rules. Nothing wanders unless they say so. */
  level?: string;
}

/** A level from its map. A map of one line is a single row of squares, and gets its north and south walls here. */
export function level(map: string, { number = 1, level: own = '', ...rooms }: LevelKey = {}): string {
  const wall = `${'+---'.repeat((map.length - 1) / 4)}+`;
  const drawn = map.includes('\n') ? map.trim() : `${wall}\n${map}\n${wall}`;
  const keys = Object.entries(rooms).map(([label, yaml]) => `### ${label}. Vault\n\n${yaml && rules(yaml)}`);
  const quiet = own.includes('wandering') ? '' : 'wandering: { inSix: 0 }\n';
  return [`## Level ${number}\n\n\`\`\`map\n${drawn}\n\`\`\`\n`, rules(quiet + own), ...keys].join('\n');
}

/** Two rooms of one square, with a door between them. */
export const TWO_ROOMS = '|1@ D 2 |';

export function twoRooms(door: string, beyond = ''): string {
  return level(TWO_ROOMS, { 1: `doors: { east: { ${door} } }`, 2: beyond });
}

export function monsters(monster: string, stance?: string, count = 1): string {
  return `encounter: { monsters: [{ monster: ${monster}, count: ${count} }]${stance ? `, stance: ${stance}` : ''} }`;
}

export const DART = '{ name: dart, steps: [{ damage: 1d2 }] }';

export interface DelveOptions extends GameOptions {
  /** Classes by user, in marching order. Ana the fighter goes alone by default. */
  party?: Record<string, string>;
}

/** Every character has 50 hit points and a known pack, with no armour to slow them. */
export class Delve extends TestGame {
  constructor(levels: string, { party = { ana: 'fighter' }, ...options }: DelveOptions = {}) {
    super({ adventure: `# Deeps\n\n${levels}`, ...options });
    for (const [user, className] of Object.entries(party)) this.join(user, className);
    const order = Object.keys(party).map((user) => this.character(user).id);
    this.arrange(({ table: { game } }) => {
      game.party.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
      for (const member of game.party) Object.assign(member, { hp: 50, maxHp: 50, items: [], purse: 0 });
    });
    this.carry('ana', { torch: 6, 'tinder-box': 1 });
  }

  alter(user: string, change: (character) => void): this {
    const { id } = this.character(user);
    return this.arrange(({ table }) => change(table.game.party.find((member) => member.id === id)));
  }

  carry(user: string, counts: Record<string, number>): this {
    return this.alter(user, ({ items }) => {
      for (const [item, count] of Object.entries(counts)) addStack(items, { item, count });
    });
  }

  carried(user: string, item: string): number {
    return this.character(user).items.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
  }

  go(where: string): Result {
    return this.do('ana', 'go', { where });
  }

  enter(): this {
    this.go('dungeon');
    return this;
  }

  get scene() {
    return tableView(this.view('ana'));
  }

  get around() {
    return must(this.scene.surroundings);
  }

  get title(): string {
    return this.scene.title;
  }
}

export function delve(levels: string, options?: DelveOptions): Delve {
  return new Delve(levels, options).enter();
}

/** A trap has dice of its own, which cannot be loaded. This plays seed after seed until `act` springs one, or does not. */
export function withTrap(springs: boolean, start: (seed: string) => Delve, act: (game: Delve) => Result) {
  for (let seed = 0; seed < 40; seed++) {
    const game = start(String(seed));
    const result = act(game);
    if (result.all('trap-sprung').length > 0 === springs) return { game, result };
  }
  throw new Error('No seed gave that outcome.');
}
