import { expect, test, vi } from 'vitest';
import { copyOf } from '../../src/rules/copy.ts';
import { remember, rememberByText } from '../../src/rules/remember.ts';

test('an answer is worked out once for each subject', () => {
  const work = vi.fn((list: number[]) => list.length);
  const lengthOf = remember(work);
  const [none, two] = [[], [1, 2]];
  expect([none, two, none, two].map((list) => lengthOf(list))).toEqual([0, 2, 0, 2]);
  expect(work).toHaveBeenCalledTimes(2);
});

test('short texts are remembered, but neither long ones nor endlessly many', () => {
  const work = vi.fn((text: string) => text.length);
  const lengthOf = rememberByText(work);
  const timesWorked = (text: string) => work.mock.calls.filter(([given]) => given === text).length;
  const essay = 'x'.repeat(1000);
  expect(['north', essay, 'north', essay].map((text) => lengthOf(text))).toEqual([5, 1000, 5, 1000]);
  expect([timesWorked('north'), timesWorked(essay)]).toEqual([1, 2]);
  for (let number = 0; number < 5000; number++) lengthOf(String(number));
  lengthOf('north');
  expect(timesWorked('north')).toBe(2);
});

test('a copy shares nothing with its original', () => {
  const make = () => ({ party: [{ hp: 4, items: [{ item: 'torch' }] }], ac: null });
  const original = make();
  const copy = copyOf(original);
  expect(copy).toEqual(original);
  copy.party[0].items[0].item = 'rope';
  copy.party.push(copy.party[0]);
  expect(original).toEqual(make());
});
