import type { Element, Root, RootContent } from 'hast';
import { fromParse5 } from 'hast-util-from-parse5';
import { defaultSchema, type Schema, sanitize } from 'hast-util-sanitize';
import { toString as textIn } from 'hast-util-to-string';
import { h } from 'hastscript';
import MarkdownIt, { type Token } from 'markdown-it';
import { parseFragment } from 'parse5';
import rehypeSlug from 'rehype-slug';
import { visit } from 'unist-util-visit';

/** The parser that reads entries for play, so that a file means the same in both places. */
const parser = new MarkdownIt({ html: true, linkify: true, maxNesting: 30 });
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
// The sanitiser judges addresses, so that a refused link is reported rather than printed.
parser.validateLink = () => true;

/** GitHub's rules, with no way to load a picture but `img`, and none to shadow a property of `document`. */
const SCHEMA: Schema = {
  ...defaultSchema,
  clobber: [],
  strip: ['script', 'style', 'template', 'noscript', 'iframe', 'object', 'textarea', 'title'],
  tagNames: [...(defaultSchema.tagNames ?? []).filter((tag) => tag !== 'source'), 'figure', 'figcaption', 'mark', 'u'],
  protocols: { href: ['http', 'https', 'mailto'], src: ['http', 'https'] },
  attributes: {
    '*': ['id', 'title', 'align', 'colSpan', 'rowSpan', 'lang', 'dir', 'open', 'start'],
    a: ['href', 'name', 'dataLine'],
    img: ['src', 'alt', 'width', 'dataLine'],
    input: [['type', 'checkbox'], 'checked', 'disabled'],
  },
};

const addHeadingIds = rehypeSlug();

function rankOf({ tagName }: Element): number | undefined {
  return /^h[1-6]$/.test(tagName) ? Number(tagName[1]) : undefined;
}

/** Gives each link and picture the line that it is written on. */
function noteLines(tokens: readonly Token[], first = 1): void {
  let line = first;
  for (const token of tokens) {
    if (token.map) line = token.map[0] + 1;
    if (token.type === 'inline') noteLines(token.children ?? [], line);
    else if (token.type === 'link_open' || token.type === 'image') token.attrSet('data-line', String(line));
    else if (token.type.endsWith('break')) line += 1;
    else if (token.type.startsWith('html_'))
      token.content = token.content.replace(/\n|<(?:a|img)(?=\s)/gi, (found) => {
        if (found === '\n') line += 1;
        return found === '\n' ? found : `${found} data-line="${line}"`;
      });
  }
}

function htmlOf(markdown: string): string {
  const references = {};
  const tokens = parser
    .parse(markdown, references)
    .filter(({ type, info }) => type !== 'fence' || !/^\s*rules\b/i.test(info));
  noteLines(tokens);
  for (const [index, token] of tokens.entries()) {
    const [, align] = /^text-align:(\w+)/.exec(String(token.attrGet('style'))) ?? [];
    if (align) token.attrSet('align', align);
    // People rule off a bold or italic line with `---` straight beneath it, and mean no heading by that.
    const inside = tokens[index + token.nesting]?.content ?? '';
    if (token.type.startsWith('heading_') && token.markup === '-' && /^[*_]/.test(inside)) token.tag = 'p';
  }
  return parser.renderer.render(tokens, parser.options, references);
}

function elementsIn({ children }: { children: readonly RootContent[] }): Element[] {
  return children.filter((child) => child.type === 'element');
}

/** `- **Label:** value` lines as a stat block. */
function asFields(list: Element): Element | undefined {
  const rows = elementsIn(list).map(({ children: [label, ...value] }) => {
    if (label?.type !== 'element' || label.tagName !== 'strong') return undefined;
    const [next] = value;
    if (next?.type === 'text' && next.value.startsWith(':')) value[0] = { ...next, value: next.value.slice(1) };
    else if (!textIn(label).endsWith(':')) return undefined;
    return h('div', h('dt', textIn(label).replace(/:$/, '')), ' ', h('dd', value), '\n');
  });
  return rows.every(Boolean) ? h('dl.fields', rows) : undefined;
}

/** Takes off the opening heading, and starts the others at the second rank however deep they were written. */
function takeTitle(body: Root): string | undefined {
  const [first] = elementsIn(body);
  const heading = first && rankOf(first) && textIn(first).trim() ? first : undefined;
  if (heading) body.children.splice(body.children.indexOf(heading), 1, h('a', { id: heading.properties.id }));
  const headings = elementsIn(body).filter(rankOf);
  const top = headings.reduce((least, one) => Math.min(least, rankOf(one) ?? least), 6);
  for (const one of headings) one.tagName = `h${Math.min(6, (rankOf(one) ?? top) - top + 2)}`;
  return heading && textIn(heading).trim();
}

/** Markdown as HTML in which nothing can run, less its `rules` blocks and comments. */
export function bodyOf(markdown: string): { title?: string; body: Root; anchors: Set<string> } {
  // A root is never sanitised into anything else.
  const body = sanitize(fromParse5(parseFragment(htmlOf(markdown))), SCHEMA) as Root;
  addHeadingIds(body);
  const anchors = new Set<string>();
  visit(body, 'element', (node, index = 0, parent) => {
    for (const anchor of [node.properties.id, node.properties.name]) if (anchor) anchors.add(String(anchor));
    if (!parent) return;
    if (node.tagName === 'ul') parent.children[index] = asFields(node) ?? node;
    if (node.tagName !== 'table') return;
    for (const rows of elementsIn(node))
      rows.children = elementsIn(rows).filter((row) => elementsIn(row).some((cell) => cell.children.length > 0));
    parent.children[index] = h('.scroll', { tabIndex: 0 }, node);
  });
  return { title: takeTitle(body), body, anchors };
}
