import { describe, expect, it } from 'vitest';
import { blocksOf, DOCUMENT_LIMITS, flatten, linksIn, markdownOf, readDocument } from '../../src/codex/document.ts';
import { FaultList } from '../../src/codex/fault.ts';
import { rules } from './support.ts';

function parse(text: string) {
  const faults = new FaultList('page.md');
  return { root: readDocument(text, faults), faults: faults.all };
}

describe('a document', () => {
  it('nests sections by heading depth, and knows their lines', () => {
    const { root } = parse('# A\n\n### B\n\n## C\n\nD\n=\n');
    const outline = flatten(root).map(({ title, line, sections }) => [title, line, sections.length]);
    expect(outline).toEqual([
      ['', 1, 2],
      ['A', 1, 2],
      ['B', 3, 0],
      ['C', 5, 0],
      ['D', 7, 0],
    ]);
  });

  it.each(['- **Hit Dice:** 6**', '* **Hit Dice**: 6**', '__Hit Dice:__ 6**', '**Hit Dice:**6**\n---'])(
    'reads %j as a field',
    (text) => expect(parse(text).root.blocks).toMatchObject([{ type: 'field', key: 'hit-dice', text: '6**' }]),
  );

  it('starts a field at each labelled line of a paragraph', () => {
    const fields = blocksOf(parse('Lead.\n**A:** one\nmore\n**B:** two').root, 'field');
    expect(fields).toMatchObject([
      { text: 'one more', line: 2 },
      { text: 'two', line: 4 },
    ]);
  });

  it('joins wrapped lines, keeps lists, and drops comments and front matter', () => {
    const { root } = parse('---\ntitle: x\n---\nOne\n*two*.\n\n<!-- note -->\n\n- a\n  b\n- c\n');
    expect(markdownOf(root.blocks)).toBe('One *two*.\n\n- a b\n- c');
  });

  it('finds links in prose and tables at their lines', () => {
    const { root } = parse('See\n[a](a%20b.md).\n\n| X |\n|-|\n| [c][ref] |\n\n[ref]: c.md');
    expect(linksIn(root)).toEqual([
      { text: 'a', href: 'a b.md', line: 2 },
      { text: 'c', href: 'c.md', line: 6 },
    ]);
  });

  it('refuses a file past the size limit', () => {
    expect(parse('x'.repeat(DOCUMENT_LIMITS.characters + 1)).faults[0]?.message).toMatch(/characters long/);
  });
});

describe('a rules block', () => {
  const block = (yaml: string) => blocksOf(parse(rules(yaml)).root, 'rules')[0];

  it('knows the line of each value', () => {
    expect(block('a: 1\nb:\n  - x\n  - y: 2')?.lineOf(['b', 1, 'y', 'absent'])).toBe(5);
  });

  it('takes curly quotes for straight ones, but not inside a text', () => {
    expect(block('a: “1”\nb: "say, “x”, twice"')?.value).toEqual({ a: '1', b: 'say, “x”, twice' });
  });

  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  it.each([
    ['broken YAML', 'a: [1', /not valid YAML/],
    ['a tag that asks for code', 'a: !!js/function "f()"', /not valid YAML/],
    ['an alias bomb', `a0: &a0 x\n${bomb}`, /aliases/],
    ['a loop', 'a: &a [*a]', /nests more than/],
    ['deep nesting', `a: ${'['.repeat(100)}${']'.repeat(100)}`, /nests more than/],
    ['great length', `a: ${'x'.repeat(30_000)}`, /characters long/],
  ])('is refused for %s', (_, yaml, message) => {
    const { root, faults } = parse(rules(yaml));
    expect(root.blocks).toEqual([]);
    expect(faults).toMatchObject([{ message: expect.stringMatching(message) }]);
  });
});
