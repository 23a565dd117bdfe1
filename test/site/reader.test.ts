import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, it } from 'vitest';
import { FaultList } from '../../src/codex/fault.ts';
import { Linker } from '../../src/codex/site/links.ts';
import type { Disclosure } from '../../src/codex/site/page.ts';
import { Reader } from '../../src/codex/site/reader.ts';
import { listFolder } from '../../src/codex/site/sources.ts';
import { folderOf, monster } from '../codex/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { HOSTILE, placeOf } from './support.ts';

/** Reads and links one folder, without the shipped catalogue's pages. */
function read(given: Record<string, string> | string, asked: Disclosure = {}) {
  const { files } = listFolder(typeof given === 'string' ? given : folderOf(given), false);
  const reader = new Reader(asked);
  const lists = files
    .filter(({ path }) => path.endsWith('.md'))
    .map((file) => {
      const faults = new FaultList(file.location);
      reader.read(file, faults);
      return faults;
    });
  reader.readFigures(catalogue);
  const linker = new Linker(files, reader.pages, asked);
  for (const page of reader.pages) linker.link(page);
  const html = reader.pages.map(({ title, body }) => title + toHtml(body)).join('\n');
  return { pages: reader.pages, html, faults: lists.flatMap(({ all }) => all), files: [...linker.attachments.keys()] };
}

describe('a passage for the referee', () => {
  it.each([
    '## Referee only\n\nHUSH\n\n### Deeper\n\nHUSH',
    '## The crypt (GM)\n\nHUSH',
    '## Referee’s notes\n\nHUSH',
    '## Secrets\n\nHUSH',
    'For the DM\n---\n\nHUSH',
    '**Referee only:** HUSH\nand HUSH',
    '**Referee:** HUSH',
    'HUSH. *(Referee-only)*',
    'HUSH (referee\nonly)',
    '> [!secret]\n> HUSH\n>\n> HUSH',
    '- Open\n- GM note: HUSH\n  - HUSH',
    '- Open\n  - Secret: HUSH',
    '| A | B |\n|-|-|\n| Open | Open |\n| HUSH | GM only |',
    '| A | Secret |\n|-|-|\n| Open | HUSH |',
    '## Inn\n\n**Referee only**\n\nHUSH\n\nHUSH',
    '## Inn\n\nWhat follows is referee-only:\n\n- HUSH',
    '<!-- referee only -->\n\n## HUSH\n\nHUSH\n\n<!-- /referee only -->',
    '<details>\n<summary>GM only</summary>\n\nHUSH\n\n</details>',
    '<details>\n\n<summary>Secret</summary>\n\nHUSH\n\n</details>',
    '<div class="secret">\n\n<div>\n\nHUSH\n\n</div>\n\nHUSH\n\n</div>',
    'Open <span class="secret">HUSH</span>',
    '```referee\nHUSH\n```',
    '<!-- BEGIN GM ONLY -->\n\nHUSH\n\n<!-- END GM ONLY -->',
    '## Inn\n\n::: secret\nHUSH\n\nHUSH\n:::',
  ])('is left out until asked for: %j', (passage) => {
    const files = { 'town.md': `# Town\n\nBefore.\n\n${passage}\n\n## Market\n\nAfter.` };
    const { html } = read(files);
    expect(html).toMatch(/Before.*After/s);
    expect(html).not.toMatch(/hush/i);
    expect(read(files, { refereeOnly: true }).html).toContain('HUSH');
  });

  it.each(['<!-- HUSH -->', 'Open %%HUSH\n\nHUSH%%', '> ```rules\n> referee: HUSH\n> ```', '~~~ Rules\nHUSH: [\n~~~'])(
    'is never published as a comment or a rules block: %j',
    (passage) => {
      const { html } = read({ 'town.md': `# Town\n\n${passage}\n\nAfter.` }, { refereeOnly: true });
      expect(html).toContain('After');
      expect(html).not.toContain('HUSH');
    },
  );

  it('is not seen in ordinary talk of secrets and referees', () => {
    const { html } = read({
      'secret-doors.md':
        '# Secret doors\n\nThe referee rolls. It is [secret](#secret-doors). <abbr title="a hidden door">S</abbr>',
    });
    expect(html).toContain('The referee rolls');
  });

  it('gives an entry none of its figures', () => {
    const [wolf] = read({ 'monsters/wolf.md': monster({ Categories: 'undead (referee only)' }) }).pages;
    expect(wolf?.found?.entry).toMatchObject({ name: 'Bog wolf', categories: [] });
  });
});

describe('a page for the referee', () => {
  it.each([
    ['lore/Referee/a.md', '# A'],
    ['GM_only/a.md', '# A'],
    ['a (secret).md', '# A'],
    ['a.secret.md', '# A'],
    ['a.md', '\uFEFF---\r\nReferee-Only: yes\r\n---\r\n# A'],
    ['a.md', '\n---\ntags: [npc, secret]\n---\n# A'],
    ['a.md', '---\n\npublish: false\n---\n# A'],
    ['a.md', '# A (referee only)\n\nText\n\n# B'],
    ['a.md', '# A\n\n*Referee only*\n\n# B'],
    ['a.md', '<!-- referee-only -->\n# A'],
    ['a.md', '%% secret %%\n# A'],
    ['a.md', '# A\n\n<!-- referee-only -->\n\nText'],
    ['a.md', '# A\n\nText\n\n- **Age:** 40\n- **Referee only:** yes'],
    ['a.md', '# A\n\nText\n\n- **Visibility:** referee'],
  ])('is left out until asked for: %s %j', (name, text) => {
    expect(read({ [name]: text }, { adventures: true }).pages).toEqual([]);
    expect(read({ [name]: text }, { refereeOnly: true }).pages).toHaveLength(1);
  });

  it('includes an adventure, wherever it lies', () => {
    const files = { 'Adventures/notes.md': '# Notes', 'lore/crypt.md': '# Crypt\n\n```map\n+---+\n```' };
    expect(read(files, { refereeOnly: true }).pages).toEqual([]);
    expect(read(files, { adventures: true }).pages.map(({ part }) => part)).toEqual(['adventures', 'adventures']);
  });

  it('includes one whose front matter or encoding might hide a mark', () => {
    const root = folderOf({ 'a.md': '---\ntitle: [oops\nsecret: true\n---\n# A' });
    writeFileSync(join(root, 'b.md'), Buffer.from('# B', 'utf16le'));
    const { pages, faults } = read(root);
    expect(pages).toEqual([]);
    expect(faults).toMatchObject(
      [{ message: /front matter/ }, { message: /not UTF-8/ }].map(({ message }) => ({
        message: expect.stringMatching(message),
      })),
    );
  });
});

describe('links', () => {
  it('are reported by file and line when broken, and left as text', () => {
    const text =
      '---\ntitle: A\n---\nOne\n[two](bb.md)\n\n| A |\n|-|\n| ![three](no.png) |\n\n[four](b.md#nowhere)\n\n<p>\n<a href="no.md">five</a></p>';
    const { faults, html } = read({ 'a.md': text, 'b.md': '# B' });
    expect(faults.map(placeOf)).toEqual(['a.md:5', 'a.md:9', 'a.md:11', 'a.md:14']);
    expect(faults[0]?.suggestion).toBe('Did you mean “b.md”?');
    expect(html).toContain('<span>two</span>');
  });

  it.each([
    'Old%20Inn/Café.md',
    '<old inn/CAFÉ.MD>',
    '/Old%20Inn/Café',
    'Old%20Inn\\Café.md',
    './x/../Old%20Inn/Cafe\u0301.md',
  ])('may be written %s', (link) => {
    const { html, faults } = read({ 'a.md': `[there](${link})`, 'Old Inn/Café.md': '# Café' });
    expect(faults).toEqual([]);
    expect(html).toContain('href="../lore/old-inn/cafe.html"');
  });

  it('publish nothing that is withheld, hidden, outside the folder or able to run', () => {
    const targets = [
      '../out.png',
      'link.png',
      'linked/out.png',
      'referee/a.png',
      'adventures/a.png',
      '.a.png',
      'a.html',
    ];
    const outside = folderOf({
      'out.png': '',
      'out.md': '# Outside',
      'in/a.md': [...targets, 'a.svg'].map((target) => `[x](${target})`).join('\n'),
      ...Object.fromEntries([...targets.slice(3), 'a.svg'].map((target) => [`in/${target}`, ''])),
    });
    mkdirSync(join(outside, 'in/lore'));
    symlinkSync(join(outside, 'out.png'), join(outside, 'in/link.png'));
    symlinkSync(join(outside, 'out.md'), join(outside, 'in/lore/out.md'));
    symlinkSync(outside, join(outside, 'in/linked'));
    const { files, faults, pages } = read(join(outside, 'in'));
    expect({ files, pages: pages.length, faults: faults.length }).toEqual({ files: [], pages: 1, faults: 8 });
  });
});

describe('a page', () => {
  it('keeps harmless HTML and nothing that could run', () => {
    const { html } = read({ 'a.md': HOSTILE });
    expect(html).toContain('Markup <b>stays</b>');
    expect(html).not.toMatch(/\bran\b|href|<(?:script|iframe|svg|style|meta|form)/);
  });

  it('has an address of its own, whatever its name', () => {
    const { pages } = read({ 'A b.md': 'x', 'a_b.md': 'x', 'lore/index.md': 'x', '!.md': 'x', 'index.md': 'x' });
    expect(pages.map(({ url }) => url).sort()).toEqual([
      'index.html',
      ...['a-b-2', 'a-b', 'index-2', 'page'].map((name) => `lore/${name}.html`),
    ]);
  });

  it('is published as written when it is a faulty entry', () => {
    const { pages, faults } = read({ 'monsters/wolf.md': monster({ 'Hit dice': 'lots' }) });
    expect(pages).toMatchObject([{ part: 'monsters', title: 'Bog wolf' }]);
    expect(faults.map(placeOf)).toEqual(['wolf.md:6']);
  });

  it('wraps though it was pasted with no-break spaces, and is reported when empty', () => {
    const { html, faults } = read({ 'a.md': '#\u00A0Inn\n\nWet\u00A0sheep', 'b.md': '\n' });
    expect(html).toMatch(/^Inn<.*Wet sheep/s);
    expect(faults.map(placeOf)).toEqual(['b.md:1']);
  });

  it('is refused when its HTML nests without end', () => {
    expect(read({ 'a.md': '<div>'.repeat(30_000) }).faults).toMatchObject([{ severity: 'error' }]);
  });
});
