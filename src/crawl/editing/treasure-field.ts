import { addCoins, COINS } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { tableOfLetter } from '../../rules/tables/treasure.ts';
import { entryChoices } from '../choose.ts';
import type { Cache, Room, Trap } from '../dungeon/level.ts';
import { linesOf, meant, phraseFor, phrasesOf, quantified, unreadable } from './phrases.ts';

const HOARD = 'hoard';
const NOTHING = 'nothing';
const MOST = { items: 1000, coins: 1_000_000_000, container: 80 };
const QUALITIES = /\b(?:hidden|locked|trapped)\b/gi;

/** `locked iron chest: 200 gp, 2 Gems worth 50, type C`. */
function writeCache(catalogue: Catalogue, cache: Cache): string {
  const { hidden, locked, trap, container, coins, items, types, unguarded } = cache;
  const holder = [hidden && 'hidden', locked && 'locked', trap && 'trapped', container].filter(Boolean).join(' ');
  const contents = [
    ...COINS.flatMap((coin) => (coins[coin] ? `${coins[coin]} ${coin}` : [])),
    ...items.map(
      ({ item, count, value }) => phraseFor(count, catalogue.items.get(item)) + (value ? ` worth ${value}` : ''),
    ),
    ...types.map((letter) => `type ${letter}`),
    ...(unguarded ? ['unguarded'] : []),
  ];
  return `${holder && `${holder}: `}${contents.join(', ') || NOTHING}`;
}

export function writeTreasure(catalogue: Catalogue, { caches, encounter }: Room): string {
  return [...(encounter?.hoard ? [HOARD] : []), ...caches.map((cache) => writeCache(catalogue, cache))].join('\n');
}

function addPhrase(catalogue: Catalogue, cache: Cache, phrase: string): void {
  const letter = /^type ([a-z])$/i.exec(phrase)?.[1];
  if (letter && catalogue.tables.find(tableOfLetter(letter))) cache.types.push(letter.toUpperCase());
  else if (/^unguarded$/i.test(phrase)) cache.unguarded = true;
  else if (phrase.toLowerCase() !== NOTHING) addCounted(catalogue, cache, phrase);
}

function addCounted(catalogue: Catalogue, cache: Cache, phrase: string): void {
  const { amount, rest } = quantified(phrase.replace(/^([\d,]+)([pgesc]p)$/i, '$1 $2'));
  const coin = COINS.find((one) => one === rest.toLowerCase());
  const count = Number(amount);
  if (!Number.isInteger(count) || count < 1 || count > (coin ? MOST.coins : MOST.items))
    throw unreadable('treasure', phrase);
  const [, name = rest, worth] = /^(.+) worth ([1-9][\d,]{0,10}) ?(?:gp)?(?: each)?$/i.exec(rest) ?? [];
  if (coin) addCoins(cache.coins, coin, count);
  else {
    const { id } = meant('treasure', name, entryChoices(catalogue.items.all), phrase);
    cache.items.push({ item: id, count, value: worth ? Number(worth.replaceAll(',', '')) : undefined });
  }
}

function readCache(catalogue: Catalogue, line: string, trapFor: (container?: string) => Trap | undefined): Cache {
  const [, holder = '', contents = line] = /^([^:]*):(.*)$/.exec(line) ?? [];
  const qualities = holder.toLowerCase().match(QUALITIES) ?? ([] as string[]);
  const [hidden, locked, trapped] = ['hidden', 'locked', 'trapped'].map(
    (word) => qualities.includes(word) || undefined,
  );
  const named = holder.replace(QUALITIES, '').replace(/^[\s,]*(?:an? +)?|[\s,]+$/gi, '');
  if (named.length > MOST.container) throw unreadable('treasure', line);
  const container = named || (locked || trapped ? 'chest' : undefined);
  const cache: Cache = {
    container,
    hidden,
    locked,
    trap: trapped && trapFor(container),
    coins: {},
    items: [],
    types: [],
  };
  for (const phrase of phrasesOf(contents, catalogue.items.all)) addPhrase(catalogue, cache, phrase);
  return cache;
}

/** A line left as it was keeps its cache whole. A trapped container keeps the trap that it had, or else gets `spare`. */
export function readTreasure(
  catalogue: Catalogue,
  text: string,
  old: readonly Cache[],
  spare?: Trap,
): { caches: Cache[]; hoard: boolean } {
  const lines = linesOf(text);
  const finds = lines.filter((line) => line.toLowerCase() !== HOARD);
  const trapFor = (container?: string): Trap | undefined =>
    old.find((cache) => cache.trap && (cache.container ?? 'chest') === container)?.trap ?? spare;
  const unclaimed = new Set(old);
  const caches = finds.map((line) => {
    const same = [...unclaimed].find((cache) => writeCache(catalogue, cache) === line);
    if (same) unclaimed.delete(same);
    return same ?? readCache(catalogue, line, trapFor);
  });
  return { caches, hoard: finds.length < lines.length };
}
