import { describe, expect, it } from 'vitest';
import { imported } from './support.ts';

const rules = (yaml = '') => (yaml ? `~~~rules\n${yaml}\n~~~\n` : '');

/** Three rooms in a row, with a door between each two, and a bundled key. */
function warningsOf({ row = '@ 1D 2 D 3 ', one = '', two = '', three = '', story = '' }) {
  const map = `~~~map\n+---+---+---+\n|${row.replace('@ 1', '@1 ')}|\n+---+---+---+\n~~~`;
  const rooms = [one, two, three].map((yaml, at) => `### ${at + 1}.\n${rules(yaml)}`).join('');
  return imported(`# Row\n## Level 1\n${map}\n${rooms}## Story\n${story}\n## Items\n### Tin key\n### Bone key\n`)
    .warnings;
}

const gate = (condition: string) => `doors: { east: { gate: { ${condition} } } }`;
const KEY = 'treasure: { items: [tin-key] }';
const trigger = (room: number, then: string) =>
  `### Trigger: T${room}\n${rules(`when: { enter-room: ${room} }\nthen: [${then}]`)}`;
const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

describe('checking an adventure warns of', () => {
  it('rooms that no way leads to, at the line of the first', () => {
    expect(warningsOf({ row: '@ 1| 2 D 3 ' })).toEqual(only(/^a:9: warning: Rooms 2, 3 of level 1 are unreachable/));
  });

  it('a key behind its own gate', () => {
    expect(warningsOf({ one: gate('has-item: tin-key'), three: KEY })).toEqual(
      only(/^a:8: .*“Tin key”.* behind its own gate/),
    );
  });

  it('a key behind its own gate and another', () => {
    const two = `${gate('has-item: bone-key')}`;
    const three = 'treasure: { items: [tin-key, bone-key] }';
    expect(warningsOf({ one: gate('has-item: tin-key'), two, three })).toEqual(only(/“Tin key”.*cannot get to/));
  });

  it('a key that is nowhere', () => {
    expect(warningsOf({ one: gate('has-item: tin-key') })).toEqual(only(/“Tin key”, which is nowhere/));
  });

  it('a flag that nothing sets to the value wanted', () => {
    const story = trigger(1, '{ set-flag: { key: lever, value: "1" } }');
    expect(warningsOf({ one: gate('flag-equals: { key: lever, value: 1 }'), story })).toEqual(
      only(/“lever” = 1, which nothing sets/),
    );
  });

  it('a flag that a trigger waits for in vain', () => {
    expect(warningsOf({ story: `### Trigger: Bell\n${rules('when: { flag-set: rope }')}` })).toEqual(
      only(/^a:12: .*“Bell” needs the flag “rope”/),
    );
  });

  it('a lever behind its own gate', () => {
    expect(warningsOf({ one: gate('flag-equals: lever'), story: trigger(3, '{ set-flag: lever }') })).toEqual(
      only(/set only behind its own gate/),
    );
  });

  it('stairs to nowhere', () => {
    expect(warningsOf({ row: '@ 1D 2 D 3>' })).toEqual(only(/stairs down at square 3,1 of level 1 lead nowhere/));
  });
});

describe('checking an adventure is content with', () => {
  it.each([
    [
      'a key on the near side, even behind a secret door',
      { row: '@ 1S 2 D 3 ', two: `${KEY}\n${gate('has-item: tin-key')}` },
    ],
    ['a toll that the shop sells', { one: gate('has-item: torch, toll: true') }],
    ['a gate that wants a spell', { one: gate('effect-active: invisible') }],
    ['a key that a trigger gives', { one: gate('has-item: tin-key'), story: trigger(1, '{ give-item: tin-key }') }],
    [
      'a gate that a trigger opens',
      { one: gate('has-item: tin-key'), story: trigger(1, '{ door: { level: 1, room: 1, which: east, open: true } }') },
    ],
    [
      'a room reached only by being moved there',
      { row: '@ 1D 2 | 3 ', story: trigger(2, '{ move: { level: 1, room: 3 } }') },
    ],
    [
      'a room reached only by a chute',
      { row: '@ 1D 2 | 3 ', two: 'trap: { name: slide, chute: { level: 1, room: 3 } }' },
    ],
    [
      'a chain of keys and levers',
      {
        one: gate('flag-equals: lever'),
        two: gate('has-item: tin-key'),
        story: trigger(2, '{ give-item: tin-key }') + trigger(1, '{ set-flag: lever }'),
      },
    ],
  ])('%s', (_, parts) => expect(warningsOf(parts)).toEqual([]));
});
