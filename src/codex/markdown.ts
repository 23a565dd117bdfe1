import { stripVTControlCharacters } from 'node:util';
import MarkdownIt, { type Token } from 'markdown-it';

export interface Link {
  text: string;
  /** As written, without percent-encoding. */
  href: string;
  line: number;
}

/** Running text with its markup taken off. */
export interface Phrase {
  text: string;
  links: Link[];
}

/** A block token and those inside it. Lines count from 1. */
export interface Node {
  token: Token;
  line: number;
  lastLine: number;
  children: Node[];
}

const lexer = new MarkdownIt({ html: true, maxNesting: 30 });
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n)(?:.*\n){0,100}?---(?=\n)/;
const MARKUP = /[*_`[<&\\~]/;

/** Markdown text, lexed into blocks that know their lines. Running text is lexed only when it is asked for. */
export class Markdown {
  readonly nodes: Node[] = [];
  readonly #lines: string[];
  /** Lines that only carry on the paragraph above them. */
  readonly #wrapped = new Set<number>();
  readonly #references = {};

  constructor(written: string) {
    const text = stripVTControlCharacters(written)
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/(?<!\0)\0+$/gm, '')
      .replace(/[\u00A0\u202F]/g, ' ')
      .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
    this.#lines = text.split('\n');
    const tokens: Token[] = [];
    lexer.block.parse(text, lexer, this.#references, tokens);
    const open: Node[] = [];
    for (const token of tokens) {
      if (token.nesting < 0) {
        open.pop();
        continue;
      }
      const parent = open.at(-1);
      const line = token.map ? token.map[0] + 1 : (parent?.line ?? 1);
      const node = { token, line, lastLine: this.#lastWritten(line, token.map?.[1] ?? line), children: [] };
      (parent?.children ?? this.nodes).push(node);
      if (token.nesting > 0) open.push(node);
      if (token.type === 'inline') this.#noteWrapping(node);
    }
  }

  /** The source of these lines. Discord shows every line break, so those that only wrap a paragraph are joined. */
  between(line: number, lastLine: number): string {
    return this.#lines
      .slice(line - 1, lastLine)
      .map((written, index) => {
        const text = written.trimEnd();
        if (index === 0) return text;
        return this.#wrapped.has(line + index) ? ` ${text.replace(/^[\s>]+/, '')}` : `\n${text}`;
      })
      .join('')
      .trimEnd();
  }

  /** All the text inside a block, with a blank line between its paragraphs. */
  phraseOf(node: Node): Phrase {
    if (node.token.type === 'inline') return this.phrase(node.token.content, node.line);
    if (node.children.length === 0) return { text: node.token.content.trim(), links: [] };
    const parts = node.children.map((child) => this.phraseOf(child));
    return { text: parts.map(({ text }) => text).join('\n\n'), links: parts.flatMap(({ links }) => links) };
  }

  phrase(markdown: string, firstLine: number): Phrase {
    if (!MARKUP.test(markdown)) return { text: markdown.replace(/ ?\n/g, ' ').trim(), links: [] };
    const links: Link[] = [];
    let text = '';
    let line = firstLine;
    let linkStart = 0;
    let href = '';
    for (const token of lexer.parseInline(markdown, this.#references)[0]?.children ?? []) {
      if (token.type === 'link_open') {
        linkStart = text.length;
        href = lexer.normalizeLinkText(String(token.attrGet('href')));
      } else if (token.type === 'link_close') {
        links.push({ text: text.slice(linkStart), href, line });
      } else if (token.type.endsWith('break')) {
        text += token.type === 'hardbreak' ? '\n' : ' ';
        line += 1;
      } else if (!(token.type === 'html_inline' && token.content.startsWith('<!--'))) {
        text += token.content;
      }
    }
    return { text: text.trim(), links };
  }

  #lastWritten(line: number, end: number): number {
    let last = end;
    while (last > line && !this.#lines[last - 1]?.trim()) last -= 1;
    return last;
  }

  #noteWrapping({ line, lastLine }: Node): void {
    for (let above = line; above < lastLine; above += 1) {
      const text = this.#lines[above - 1] ?? '';
      if (!text.endsWith('  ') && !text.endsWith('\\')) this.#wrapped.add(above + 1);
    }
  }
}
