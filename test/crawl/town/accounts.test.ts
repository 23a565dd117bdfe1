import { describe, expect, it } from 'vitest';
import { characters } from '../../../src/crawl/party.ts';
import { applicants, OFFERS } from '../../../src/crawl/town/hire.ts';
import { copperValue } from '../../../src/crawl/town/scoring.ts';
import { saleChoices } from '../../../src/crawl/town/sell.ts';
import { wareChoices } from '../../../src/crawl/town/shop.ts';
import { SERVICE_CHOICES } from '../../../src/crawl/town/temple.ts';
import { freshStream, pick, type Stream } from '../../../src/rules/dice/stream.ts';
import type { Result, TestGame } from '../../support/table.ts';
import { vault } from './support.ts';

const HOARD = '{ coins: { pp: 33, gp: 701, ep: 15, sp: 87, cp: 213 }, items: [{ item: gem, count: 5, value: 77 }] }';

function errand(game: TestGame, stream: Stream): Result {
  const user = pick(stream, ['ana', 'bo', 'cy']);
  const { play } = game.view();
  const anyOf = (choices: { label: string }[]) => pick(stream, [...choices, { label: 'nothing' }]).label;
  return pick(stream, [
    () => game.try(user, 'go', { where: play.game.position ? 'town' : 'dungeon' }),
    () => game.try(user, 'take'),
    () => game.try(user, 'drop', { item: pick(stream, ['gold', 'gem']), count: stream.die(90) }),
    () => game.try(user, 'buy', { item: anyOf(wareChoices(play)), pool: true }),
    () => game.try(user, 'sell', { item: anyOf(saleChoices(play, game.character(user))) }),
    () => game.try(user, 'restock'),
    () => game.try(user, 'temple', { service: anyOf(SERVICE_CHOICES), for: user }),
    () => game.try(user, 'hire', { applicant: anyOf(applicants(play)), offer: pick(stream, OFFERS) }),
    () => game.try(user, 'dismiss-retainer'),
  ])();
}

/** In copper: purses, packs, floors and the kitty. */
function money(game: TestGame): number {
  const { play } = game.view();
  const floors = Object.values(play.game.explored).flatMap(({ places }) => Object.values(places));
  const sums = [
    ...characters(play).map(({ purse, loot }) => purse * 100 + copperValue(loot)),
    ...floors.map(({ floor }) => copperValue(floor?.coins ?? {})),
  ];
  return sums.reduce((sum, copper) => sum + copper, play.game.town.kitty);
}

/** In gold, going only by what the channel was told. */
function income({ all }: Result): number {
  const toRetainers = [...all('loot-divided'), ...all('debts-paid')]
    .flatMap(({ payments }) => payments)
    .filter(({ name }) => !['Ana', 'Bo', 'Cy'].includes(name));
  const wages = all('wages').filter(({ outcome }) => outcome === 'paid');
  const total = (sums: { gold: number }[]) => sums.reduce((sum, { gold }) => sum + gold, 0);
  return (
    total(all('sold')) - total([...all('bought'), ...all('restocked'), ...all('treated'), ...wages, ...toRetainers])
  );
}

describe.each(['on_return', 'immediate'] as const)('errands at random (%s)', (xp_award_timing) => {
  it.each(['1', '2', '3'])('account for every coin, and score no more than the hoard (seed %s)', (seed) => {
    const game = vault(HOARD, { seed, ruleset: { xp_award_timing } });
    game.join('ana', 'fighter').join('bo', 'cleric').join('cy', 'thief');
    game.do('ana', 'go', { where: 'dungeon' });
    const stream = freshStream(seed, 'errands');
    let expected = money(game);
    let scored = 0;
    for (let count = 0; count < 120; count++) {
      const result = errand(game, stream);
      expected += income(result) * 100;
      for (const { total } of result.all('xp-awarded')) scored += total;
      expect(money(game)).toBe(expected);
    }
    expect(scored).toBeGreaterThan(0);
    expect(scored).toBeLessThanOrEqual(165 + 701 + 7.5 + 8.7 + 2.13 + 385);
  });
});
