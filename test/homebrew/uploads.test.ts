import { describe, expect, it } from 'vitest';
import { readHomebrew } from '../../src/codex/homebrew/read.ts';
import { unpack } from '../../src/codex/homebrew/unpack.ts';
import { FEN, FRESH_SERVER, HOUND, spell, WITCH, zipOf } from './support.ts';

const read = (bytes: Uint8Array) => readHomebrew(unpack('brew.md', bytes), FRESH_SERVER);
const withRules = (rules: string) => `${HOUND}\n\`\`\`rules\n${rules}\n\`\`\`\n`;
const laughs = Array.from({ length: 9 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at}, `.repeat(9)}]`);

describe('an upload', () => {
  it('keeps its sound entries, and passes over what is not an entry', () => {
    const junk = {
      '__MACOSX/._a.md': '\0',
      'fen/map.png': '\0',
      'fen/README.md': '# Fen',
      'fen/monsters/bad.md': '# Bad',
    };
    const { candidates, faults } = read(zipOf({ ...FEN, ...junk }));
    expect(candidates.map(({ brew }) => brew.entry.id)).toEqual(['fen-hound', 'nettle', 'hedge-witch']);
    expect(new Set(faults.map(({ file }) => file))).toEqual(new Set(['fen/monsters/bad.md']));
  });

  it.each([
    ['a bomb', () => zipOf({ 'a.md': ' '.repeat(5 * 2 ** 20) }), /unpacks to more than the 4 MB/],
    [
      'too many files',
      () => zipOf(Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.md`, '']))),
      /1000 files/,
    ],
    ['deep folders', () => zipOf({ [`${'a/'.repeat(9)}b.md`]: HOUND }), /nested more than 8/],
    ['half a zip', () => zipOf(FEN).subarray(0, 300), /damaged/],
    ['a zip in a zip', () => zipOf({ 'inner.zip': 'PK' }), /no Markdown/],
  ])('is refused whole for %s', (_, bytes, cause) => expect(() => read(bytes())).toThrow(cause));

  it('inflates no more than a zip claims to hold', () => {
    const zip = zipOf({ 'a.md': ' '.repeat(2 ** 20) });
    zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);
    expect(unpack('liar.zip', zip)[0]?.text).toHaveLength(10);
  });

  it.each([
    ['a long file', HOUND + 'la '.repeat(20_000), /over 50000 characters/],
    ['a picture', '\x89PNG\0\0', /not text/],
    ['YAML aliases', withRules(['k0: &k0 x', ...laughs].join('\n')), /aliases/],
    ['deep YAML', withRules(`eachRound: ${'['.repeat(3000)}${']'.repeat(3000)}`), /nests more than/],
    ['a YAML tag', withRules('referee: !!js/function "function () {}"'), /not valid YAML/],
    ['huge dice', HOUND.replace('nip (1)', 'nip (900d6)'), /dice in a roll/],
    ['endless attacks', HOUND.replace('1 × nip', '999999 × nip'), /attacks in a round/],
    ['endless treasure', HOUND.replace('Morale:** 12', 'Treasure:** A × 999999'), /treasure types/],
    ['a host of summons', spell('Horde', '[{ summon: { monster: orc, count: 1d1000 } }]'), /“count” may be/],
    ['a hit die that is always rerolled', WITCH.replace('die:** d8', 'die:** d2'), /hit die/],
    ['a shipped name', HOUND.replace('Fen hound', 'Goblin'), /already answers to that name/],
  ])('is refused for %s', (_, text, cause) => {
    const { candidates, faults } = read(Buffer.from(text));
    expect(candidates).toEqual([]);
    expect(faults[0]?.message).toMatch(cause);
  });

  it('leaves out whatever needs an entry that was refused', () => {
    const { candidates } = read(
      zipOf({
        'fen-hound.md': HOUND.replace('1 × nip', '99 × nip'),
        'whistle.md': spell('Whistle', '[{ summon: { monster: fen-hound } }]'),
      }),
    );
    expect(candidates).toEqual([]);
  });
});
