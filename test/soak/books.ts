import { characters } from '../../src/crawl/party.ts';
import type { Play } from '../../src/crawl/play.ts';
import { type Thing, type Things, thingOf, thingsOf } from '../../src/crawl/things/thing.ts';
import { food } from '../../src/crawl/vocabulary/core/equipment.ts';
import { COINS, COPPER_VALUE, type Coins, type Hoard } from '../../src/rules/belongings.ts';
import type { Character } from '../../src/rules/creature.ts';

/** `ground` is every floor of the dungeon, and weapons that have been thrown. */
type Account = 'party' | 'ground';
export const COPPER = 'copper';
export const RATION = 'ration';

export function copperIn(coins: Coins): number {
  return COINS.reduce((sum, coin) => sum + (coins[coin] ?? 0) * COPPER_VALUE[coin], 0);
}

function goodOf({ name, value }: Thing): string {
  return value === undefined ? name : `${name} worth ${value}`;
}

/** How much of each good each account should hold: one figure, or a range where events do not say exactly. */
export class Books {
  readonly #lines = new Map<string, [least: number, most: number]>();
  readonly #touched = new Set<string>();
  readonly #foods: Set<string>;

  constructor(readonly play: Play) {
    this.#foods = new Set(play.catalogue.items.all.filter((item) => food.of(item)).map(({ name }) => name));
  }

  /** What is really there. */
  static of(play: Play): Books {
    const books = new Books(play);
    const count = (account: Account, hoard: Hoard) => books.things(account, thingsOf(play.catalogue, hoard));
    for (const character of characters(play)) books.belongings(character);
    for (const { places } of Object.values(play.game.explored))
      for (const { floor } of Object.values(places)) if (floor) count('ground', floor);
    count('ground', { coins: {}, items: play.game.encounter?.thrown.map(({ stack }) => stack) ?? [] });
    books.enter('party', COPPER, play.game.town.kitty);
    books.#touched.clear();
    return books;
  }

  #keyOf(account: Account, good: string): string {
    return `${account}: ${this.#foods.has(good) ? RATION : good}`;
  }

  enter(account: Account, good: string, least: number, most = least): void {
    const key = this.#keyOf(account, good);
    this.#touched.add(key);
    const [low, high] = this.#lines.get(key) ?? [0, 0];
    this.#lines.set(key, [low + least, high + most]);
  }

  items(account: Account, items: readonly Thing[], sign = 1): void {
    for (const thing of items) this.enter(account, goodOf(thing), sign * thing.count);
  }

  things(account: Account, { coins, items }: Things, sign = 1): void {
    this.enter(account, COPPER, sign * copperIn(coins));
    this.items(account, items, sign);
  }

  move(things: Things, from: Account, to: Account): void {
    this.things(from, things, -1);
    this.things(to, things);
  }

  belongings({ purse, loot, items }: Character): void {
    this.things('party', thingsOf(this.play.catalogue, { coins: loot, items }));
    this.gold(purse);
  }

  /** The party loses a whole pack, less whatever this command may already have taken out of it. */
  forfeit({ items }: Character): void {
    for (const thing of items.map((stack) => thingOf(this.play.catalogue, stack))) {
      const uncertain = this.#touched.has(this.#keyOf('party', goodOf(thing)));
      this.enter('party', goodOf(thing), -thing.count, uncertain ? 0 : -thing.count);
    }
  }

  gold(pieces: number): void {
    this.enter('party', COPPER, Math.round(pieces * COPPER_VALUE.gp));
  }

  /** All that the party holds falls where it stands, but for the purses, which are lost, and the small change in town. */
  spill(purses: number): void {
    this.gold(-purses);
    for (const [key, [least, most]] of [...this.#lines]) {
      if (!key.startsWith('party: ')) continue;
      this.enter('ground', key.slice('party: '.length), least, most);
      this.#lines.delete(key);
    }
    this.move({ coins: { cp: this.play.game.town.kitty }, items: [] }, 'ground', 'party');
  }

  /** A hoard that no event may tell of has been put somewhere, so the ground can hold more of anything it now has. */
  bury(real: Books): void {
    for (const key of real.#lines.keys())
      if (key.startsWith('ground: ')) this.enter('ground', key.slice('ground: '.length), 0, Number.POSITIVE_INFINITY);
  }

  /** Where what is really there falls outside these books. */
  discrepancies(real: Books): string[] {
    return [...new Set([...this.#lines.keys(), ...real.#lines.keys()])].flatMap((key) => {
      const [least, most] = this.#lines.get(key) ?? [0, 0];
      const [held] = real.#lines.get(key) ?? [0];
      const told = least === most ? least : `${least} to ${most}`;
      return held < least || held > most ? `${key} is ${held}, but the events make it ${told}` : [];
    });
  }
}
