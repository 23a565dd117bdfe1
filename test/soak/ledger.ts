import type { GameEvent } from '../../src/crawl/events.ts';
import type { Named } from '../../src/crawl/named.ts';
import { characters } from '../../src/crawl/party.ts';
import type { Play } from '../../src/crawl/play.ts';
import { thingOf, thingsOf } from '../../src/crawl/things/thing.ts';
import { lightSource } from '../../src/crawl/vocabulary/core/equipment.ts';
import { COPPER_VALUE, type Stack } from '../../src/rules/belongings.ts';
import { must } from '../adventure/support.ts';
import { Books, COPPER, copperIn, RATION } from './books.ts';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

function member(play: Play, who: Pick<Named, 'name'>) {
  return characters(play).find(({ name }) => name === who.name);
}

/** A retainer goes with their pack, but for what `handed-over` tells of, and leaves any coins. */
function enterLeaving(books: Books, { who }: { who: Named }): void {
  const retainer = must(member(books.play, who));
  books.gold(-retainer.purse);
  books.forfeit(retainer);
  books.enter('party', COPPER, -copperIn(retainer.loot), 0);
  books.enter('ground', COPPER, 0, copperIn(retainer.loot));
}

function enterDesertion(books: Books, { who }: { who: Named }): void {
  const deserter = member(books.play, who);
  if (!deserter) return;
  books.forfeit(deserter);
  books.enter('party', COPPER, -copperIn(deserter.loot));
  books.gold(-deserter.purse);
}

function itemCalled({ catalogue }: Play, name: string) {
  return catalogue.items.all.find((item) => item.name === name);
}

/** A shot uses up ammunition, a flask breaks, and anything else that can be thrown may have been. */
function enterAttack(books: Books, { weapon, who, foe }: EventOf<'attack'>): void {
  const item = itemCalled(books.play, weapon);
  if (foe || who.kind !== 'character' || !item?.ranges) return;
  const kinds = item.ammunition.map((id) => books.play.catalogue.items.get(id).name);
  const [usual, ...others] = kinds;
  const carried = characters(books.play).flatMap(
    ({ items }) => thingsOf(books.play.catalogue, { coins: {}, items }).items,
  );
  if (usual && !carried.some(({ name }) => others.includes(name))) books.enter('party', usual, -1);
  else if (usual) for (const kind of kinds) books.enter('party', kind, -1, 0);
  else if (item.qualities.includes('splash')) books.enter('party', weapon, -1);
  else {
    books.enter('party', weapon, -1, 0);
    books.enter('ground', weapon, 0, 1);
  }
}

/** An attack that a wall stops names no weapon, but may have been a shot or a throw. */
function enterFoiled(books: Books, attacker: Named): void {
  const { catalogue } = books.play;
  for (const stack of member(books.play, attacker)?.items ?? []) {
    const { kind, ranges } = catalogue.items.get(stack.base ?? stack.item);
    const { name } = thingOf(catalogue, stack);
    if (kind === 'ammunition' || ranges) books.enter('party', name, -1, 0);
    if (ranges) books.enter('ground', name, 0, 1);
  }
}

function enterBait(books: Books, { bait, roll }: EventOf<'bait'>): void {
  if (bait === 'oil') books.enter('party', books.play.catalogue.items.get('oil-flask').name, -1);
  if (bait === 'food') books.enter('party', RATION, -1);
  if (bait === 'food' && !roll?.passed) books.enter('ground', RATION, 1);
  const coins = characters(books.play).find(({ loot }) => copperIn(loot) > 0)?.loot;
  if (bait === 'treasure' && coins) books.move({ coins, items: [] }, 'party', 'ground');
}

/** What each event says has changed hands. `books.play` is the game before the command. */
const ENTRIES: { [Type in GameEvent['type']]?: (books: Books, event: EventOf<Type>, after: Play) => void } = {
  joined: (books, { who }, after) => books.belongings(must(member(after, who))),
  treasure: (books, { things }) => books.things('ground', things),
  took(books, { shares }) {
    for (const { things } of shares) books.move(things, 'ground', 'party');
  },
  dropped: (books, { things }) => books.move(things, 'party', 'ground'),
  lit(books, { source }) {
    const fuel = lightSource.of(must(itemCalled(books.play, source)))?.fuel;
    books.enter('party', fuel ? books.play.catalogue.items.get(fuel).name : source, -1);
  },
  ate: (books) => books.enter('party', RATION, -characters(books.play).length, -1),
  spoke(books, { gold = 0, food }) {
    books.gold(-gold);
    books.enter('party', RATION, food ? -1 : 0);
  },
  'gate-passed': (books, { toll }) => toll && books.enter('party', toll.item, -1),
  bait: enterBait,
  attack: enterAttack,
  'stopped-by-wall': (books, { who }) => enterFoiled(books, who),
  victory(books) {
    const items = books.play.game.encounter?.thrown.map(({ stack }) => stack) ?? [];
    books.move(thingsOf(books.play.catalogue, { coins: {}, items }), 'ground', 'party');
  },
  'gear-destroyed'(books, { who, spared }) {
    const victim = member(books.play, who);
    if (victim) books.forfeit(victim);
    books.enter('party', COPPER, -copperIn(victim?.loot ?? {}));
    books.items('ground', spared);
  },
  corroded(books, { who, item, destroyed }) {
    if (destroyed && member(books.play, who)) books.enter('party', item, -1);
  },
  'weapon-stuck'(books, { who, weapon }) {
    if (!member(books.play, who)) return;
    books.enter('party', weapon, -1, 0);
    books.enter('ground', weapon, 0, 1);
  },
  'won-over'(books, { who }, after) {
    const convert = member(after, who);
    if (convert) books.belongings(convert);
  },
  'turned-hostile': enterDesertion,
  'slipped-away': enterDesertion,
  'map-read': (books, _event, after) => books.bury(Books.of(after)),
  'load-dropped': (books, { things }) => books.move(things, 'party', 'ground'),
  provided: (books, { things }) => books.things('party', things),
  feat(books, { who, kind, name }) {
    for (const stack of member(books.play, who)?.items ?? []) {
      const called = thingOf(books.play.catalogue, stack).name;
      if (kind === 'item' ? called === name && !stack.unidentified : stack.spells) books.enter('party', called, -1, 0);
    }
  },
  identified(books, { was, name }) {
    const isIt = (stack: Stack) =>
      stack.unidentified && stack.base !== stack.item && thingOf(books.play.catalogue, stack).name === was;
    const { count } = must(
      characters(books.play)
        .flatMap(({ items }) => items)
        .find(isIt),
    );
    books.enter('party', was, -count);
    // Using it may have used it up.
    books.enter('party', name, count - 1, count);
  },

  granted: (books, { thing }) => books.items('party', [thing]),
  'parted-with': (books, { things }) => books.things('party', things, -1),
  rewarded: (books, { who, coins }) => books.gold(who.length * Math.floor(copperIn(coins) / COPPER_VALUE.gp)),

  bought(books, { thing, gold }) {
    books.items('party', [thing]);
    books.gold(-gold);
  },
  restocked(books, { bought, alms, gold }) {
    books.items('party', [...bought, ...alms]);
    books.gold(-gold);
  },
  sold(books, { things, gold }) {
    books.items('party', things, -1);
    books.gold(gold);
  },
  treated: (books, { gold }) => books.gold(-gold),
  'left-in-town': (books, { things }) => books.move({ coins: {}, items: things }, 'party', 'ground'),
  'offer-made'(books, { to, reaction }, after) {
    if (reaction === 'accepted' || reaction === 'eager') books.belongings(must(member(after, to)));
  },
  wages: (books, { gold, outcome }) => books.gold(outcome === 'paid' ? -gold : 0),
  'loot-divided'(books, { payments }) {
    for (const payment of payments) if (member(books.play, payment)?.retainer) books.gold(-payment.gold);
  },
  'debts-paid'(books, { payments }) {
    for (const { gold } of payments) books.gold(-gold);
  },
  loyalty: (books, event) => event.held || enterLeaving(books, event),
  'retainer-left': enterLeaving,
  'handed-over': (books, { to, things }) => books.items(to ? 'party' : 'ground', things),
  'wiped-out': (books) => books.spill(characters(books.play).reduce((sum, { purse }) => sum + purse, 0)),
};

/** Coins and items that came or went with no event to account for them, or did not when an event said so. */
export function auditGoods(before: Play, events: readonly GameEvent[], after: Play): string[] {
  const books = Books.of(before);
  for (const event of events) ENTRIES[event.type]?.(books, event as never, after);
  return books.discrepancies(Books.of(after));
}
