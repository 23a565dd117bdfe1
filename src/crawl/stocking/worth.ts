import { COPPER_VALUE, goldValue } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { rollNpcParty } from '../../rules/characters/npc.ts';
import { freshStream } from '../../rules/dice/stream.ts';
import { sum } from '../../rules/sum.ts';
import { tablesAt } from '../../rules/tables/dungeon-levels.ts';
import { extremes } from '../../rules/tables/rolled.ts';
import {
  gemValuesTable,
  jewelleryValuesTable,
  type TreasureLine,
  tableOfLetter,
  treasureTypesTable,
  treasureTypeTable,
  unguardedTreasureTable,
} from '../../rules/tables/treasure.ts';
import type { Cache, KeyedEncounter, Level, Room } from '../dungeon/level.ts';
import type { Consequence } from '../dungeon/story.ts';
import { ADVENTURERS_TREASURE } from '../encounter/spoils.ts';
import type { Play } from '../play.ts';
import { xpOf } from '../stats.ts';
import { actionsIn } from './furnish.ts';

/** Averages, since treasure is rolled only when it is found. Magic items count for nothing, as they do for XP. */
export interface Worth {
  gold: number;
  monsterXp: number;
}

function mean(dice: string): number {
  const { from, to } = extremes(dice);
  return (from + to) / 2;
}

function goldOfItem(catalogue: Catalogue, item: string): number {
  if (item === 'jewellery') return sum(jewelleryValuesTable.rows(catalogue), ({ gp }) => mean(gp));
  if (item !== 'gem') return 0;
  const rows = gemValuesTable.rows(catalogue);
  return sum(rows, ({ roll, gp }) => (roll.to - roll.from + 1) * gp) / (rows.at(-1)?.roll.to ?? 1);
}

function goldOfLines(catalogue: Catalogue, lines: readonly TreasureLine[]): number {
  let odds = 1;
  return sum(lines, ({ chance, amount, treasure }) => {
    if (chance !== 'plus') odds = chance / 100;
    if ('magic' in treasure) return 0;
    const each =
      'coin' in treasure ? COPPER_VALUE[treasure.coin] / COPPER_VALUE.gp : goldOfItem(catalogue, treasure.item);
    return odds * mean(amount) * each;
  });
}

export function goldOfType(catalogue: Catalogue, letter: string): number {
  return goldOfLines(catalogue, treasureTypeTable.rows(catalogue, tableOfLetter(letter)));
}

function goldOfCache(catalogue: Catalogue, { coins, items, types, unguarded }: Cache, depth: number): number {
  const table = tablesAt(catalogue, depth)['unguarded-treasure'];
  return (
    goldValue(coins) +
    sum(items, ({ item, count, value }) => count * (value ?? goldOfItem(catalogue, item))) +
    sum(types, (letter) => goldOfType(catalogue, letter)) +
    (unguarded ? goldOfLines(catalogue, unguardedTreasureTable.rows(catalogue, table)) : 0)
  );
}

function worthOfMonsters(catalogue: Catalogue, id: string, count: number, inLair: boolean): Worth {
  const { xp, treasure } = catalogue.monsters.get(id);
  const rolls = { individual: count, group: 1, lair: Number(inLair) };
  const held = (letter: string): number =>
    rolls[treasureTypesTable.rows(catalogue).find(({ type }) => type === tableOfLetter(letter))?.['held-by'] ?? 'lair'];
  const lettered =
    sum(treasure.letters, (letter) => held(letter) * goldOfType(catalogue, letter)) +
    sum(treasure.bracketed, (letter) => rolls.lair * goldOfType(catalogue, letter));
  return { gold: lettered * treasure.multiplier + rolls.lair * treasure.extraGp, monsterXp: count * xp };
}

/** Adventurers are made when they are met, so one such party stands for them all. */
function worthOfRivals(play: Play, { kind, count }: NonNullable<KeyedEncounter['npcParty']>): Worth {
  const { catalogue, game } = play;
  const maker = { catalogue, ruleset: game.ruleset, stream: freshStream('typical', 'rivals') };
  return {
    gold: sum(ADVENTURERS_TREASURE, (letter) => goldOfType(catalogue, letter)),
    monsterXp: sum(
      rollNpcParty(maker, kind, count, () => 'rival'),
      (rival) => xpOf(play, rival),
    ),
  };
}

function worthOfConsequence(catalogue: Catalogue, result: Consequence): Worth[] {
  if (result.type === 'spawn')
    return result.monsters.map(({ monster, count }) => worthOfMonsters(catalogue, monster, mean(count), false));
  if (result.type === 'give-item') return [{ gold: result.count * goldOfItem(catalogue, result.item), monsterXp: 0 }];
  return result.type === 'give-coins' ? [{ gold: goldValue(result.coins), monsterXp: 0 }] : [];
}

export function totalWorth(parts: readonly Worth[]): Worth {
  return { gold: sum(parts, ({ gold }) => gold), monsterXp: sum(parts, ({ monsterXp }) => monsterXp) };
}

/** Of everything that the key puts in a room, whether or not the party has had it yet. */
export function worthOf(play: Play, level: Level, room: Room): Worth {
  const { catalogue } = play;
  const { monsters = [], npcParty, hoard = false } = room.encounter ?? {};
  return totalWorth([
    ...monsters.map(({ monster, count }, index) =>
      worthOfMonsters(catalogue, monster, mean(count), hoard && index === 0),
    ),
    ...(npcParty ? [worthOfRivals(play, npcParty)] : []),
    ...room.caches.map((cache) => ({ gold: goldOfCache(catalogue, cache, level.number), monsterXp: 0 })),
    ...actionsIn(play, level, room)
      .flatMap(({ consequences }) => consequences)
      .flatMap((result) => worthOfConsequence(catalogue, result)),
  ]);
}
