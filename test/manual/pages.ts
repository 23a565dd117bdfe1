import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { packagePath } from '../../src/package-root.ts';

/** A fenced block. Its first line may say more than the language: ```` ```markdown file=crypt.md ````. */
export interface Block {
  page: string;
  line: number;
  language: string;
  attributes: Record<string, string>;
  text: string;
}

export interface Page {
  /** From the repository's root. */
  path: string;
  blocks: Block[];
  /** Its inline code. */
  spans: string[];
  links: string[];
  anchors: string[];
}

const markdown = new MarkdownIt({ html: true });

/** As GitHub makes it. */
export const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export function readPage(path: string, text = readFileSync(packagePath(path), 'utf8')): Page {
  const tokens = markdown.parse(text, {});
  const all = tokens.flatMap((token) => [token, ...(token.children ?? [])]);
  const ofType = (...types: string[]) => all.filter(({ type }) => types.includes(type));
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
  return {
    path,
    blocks: ofType('fence', 'code_block').map(({ info, map, content }) => {
      const [language, ...pairs] = info.trim().split(/\s+/);
      const attributes = Object.fromEntries(pairs.map((pair) => pair.split('=')));
      return { page: path, line: map[0] + 1, language, attributes, text: content };
    }),
    spans: ofType('code_inline').map(({ content }) => content),
    links: [
      ...ofType('link_open', 'image').map((token) => String(token.attrGet('href') ?? token.attrGet('src'))),
      ...ofType('html_block', 'html_inline').flatMap(({ content }) => content.match(/(?<=(?:src|href)=")[^"]+/g) ?? []),
    ],
    anchors: headings.map(({ children }) => anchorOf(children.map(({ content }) => content).join(''))),
  };
}

const docs = readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);

export const PAGES = ['README.md', ...docs.sort().map((name) => `docs/${name}`)].map((path) => readPage(path));
