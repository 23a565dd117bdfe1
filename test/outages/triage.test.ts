import { expect, it } from 'vitest';
import { Triage } from '../../src/bot/triage.ts';

/** The order in which commands start, given how long each has waited. The first eight go straight in. */
async function order(waits: number[]) {
  const triage = new Triage(() => 0);
  const started: number[] = [];
  await Promise.all([
    ...Array.from({ length: 8 }, () => triage.admit(0, () => Promise.reject(new Error('failed'))).catch(() => {})),
    ...waits.map((waited) => triage.admit(-waited, async () => started.push(waited))),
  ]);
  return started;
}

it('commands go in order while the bot keeps up', async () => {
  expect(await order([400, 300, 200])).toEqual([400, 300, 200]);
});

it('those that can still be answered directly pass those that cannot', async () => {
  expect(await order([3000, 2000, 400, 300])).toEqual([400, 300, 3000, 2000]);
});

it('late ones get one turn in ten however many new ones come', async () => {
  const started = await order([3000, 2000, ...Array(30).fill(0)]);
  expect([started.indexOf(3000), started.indexOf(2000)]).toEqual([9, 19]);
});
