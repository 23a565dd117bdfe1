import type { Token } from 'markdown-it';
import { toId } from '../rules/names.ts';
import type { FaultList } from './fault.ts';
import { type Link, Markdown, type Node, type Phrase } from './markdown.ts';
import { type RulesData, readRulesBlock } from './rules-block.ts';

export type { Link, Phrase };

export const DOCUMENT_LIMITS = { characters: 2_000_000 } as const;

/** Lines count from 1. `markdown` is the block as written, with wrapped lines joined. */
interface Placed {
  line: number;
  lastLine: number;
  markdown: string;
}

/** A paragraph, a quotation, one item of a list, or anything else that is only there to be read. */
export interface Prose extends Placed, Phrase {
  type: 'prose';
  style: 'paragraph' | 'quote' | 'item' | 'other';
}

/** `**Label:** value`, in a list or on a line of its own. `text` and `links` are the value's. */
export interface Field extends Placed, Phrase {
  type: 'field';
  label: string;
  /** The label as an id: `Hit Dice` is `hit-dice`. */
  key: string;
  /** The value as Markdown. */
  value: string;
}

export interface Grid extends Placed {
  type: 'table';
  columns: string[];
  rows: { line: number; cells: Phrase[] }[];
}

export interface RulesBlock extends Placed, RulesData {
  type: 'rules';
}

export type Block = Prose | Field | Grid | RulesBlock;

export interface Section {
  /** The heading as plain text. */
  title: string;
  /** 1 for `#`. The document itself is a section of depth 0 with no title. */
  depth: number;
  line: number;
  /** What stands before its first subsection, in order. */
  blocks: Block[];
  sections: Section[];
}

/** Reads Markdown as a tree of sections. A `rules` block that cannot be read is reported and left out. */
export function readDocument(text: string, faults: FaultList): Section {
  const root: Section = { title: '', depth: 0, line: 1, blocks: [], sections: [] };
  if (text.length > DOCUMENT_LIMITS.characters) {
    faults.error(1, `The file is over ${DOCUMENT_LIMITS.characters} characters long.`, 'Split it into several.');
    return root;
  }
  const source = new Markdown(text);
  let open = [root];
  for (const node of source.nodes) {
    if (isHeading(node)) {
      const depth = Number(node.token.tag.slice(1));
      const section = { title: source.phraseOf(node).text, depth, line: node.line, blocks: [], sections: [] };
      open = open.filter((outer) => outer.depth < depth);
      open.at(-1)?.sections.push(section);
      open.push(section);
    } else {
      for (const block of blocksIn(node, source, faults)) open.at(-1)?.blocks.push(block);
    }
  }
  return root;
}

export function blocksOf<Type extends Block['type']>(section: Section, type: Type): Extract<Block, { type: Type }>[] {
  return section.blocks.filter((block): block is Extract<Block, { type: Type }> => block.type === type);
}

/** A section and all those beneath it, in the order they are written. */
export function flatten(section: Section): Section[] {
  return [section, ...section.sections.flatMap(flatten)];
}

/** Blocks as one piece of Markdown. */
export function markdownOf(blocks: readonly Block[]): string {
  return blocks
    .map((block, index) => {
      const next = blocks[index + 1];
      return block.markdown + (next ? (next.line === block.lastLine + 1 ? '\n' : '\n\n') : '');
    })
    .join('');
}

/** Every link in a section and beneath it. */
export function linksIn(section: Section): Link[] {
  return flatten(section)
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => {
      if (block.type === 'table') return block.rows.flatMap(({ cells }) => cells.flatMap(({ links }) => links));
      return block.type === 'rules' ? [] : block.links;
    });
}

/** People rule off a bold or italic line with `---` straight beneath it, and mean no heading by that. */
function isHeading({ token, children }: Node): boolean {
  return token.type === 'heading_open' && !(token.markup === '-' && /^[*_]/.test(children[0]?.token.content ?? ''));
}

function blocksIn(node: Node, source: Markdown, faults: FaultList): Block[] {
  const prose = (style: Prose['style']): Prose[] => [
    { type: 'prose', style, ...placed(node, source), ...source.phraseOf(node) },
  ];
  const within = (nodes: Node[]): Block[] => nodes.flatMap((inner) => blocksIn(inner, source, faults));
  const [first, ...rest] = node.children;
  switch (node.token.type) {
    case 'hr':
      return [];
    case 'html_block':
      return node.token.content.trimStart().startsWith('<!--') ? [] : prose('other');
    case 'heading_open':
    case 'paragraph_open':
      return first ? linesIn(first, source) : [];
    case 'bullet_list_open':
    case 'ordered_list_open':
      return within(node.children);
    case 'list_item_open': {
      const text = first?.children[0];
      return text && LABEL.test(text.token.content) ? [...linesIn(text, source), ...within(rest)] : prose('item');
    }
    case 'blockquote_open':
      return prose('quote');
    case 'table_open':
      return [gridIn(node, source)];
    default: {
      if (!isRulesFence(node.token)) return prose('other');
      const data = readRulesBlock(node.token.content, node.line, faults);
      return data ? [{ type: 'rules', ...placed(node, source), ...data }] : [];
    }
  }
}

function isRulesFence(token: Token): boolean {
  return token.type === 'fence' && token.info.trim().toLowerCase() === 'rules';
}

function placed({ line, lastLine }: Pick<Node, 'line' | 'lastLine'>, source: Markdown): Placed {
  return { line, lastLine, markdown: source.between(line, lastLine) };
}

const LABEL = /^(\*\*|__)([^*_:：\n]{1,60})(?:[:：]\s?\1|\1\s?[:：])\s*/;

/** A paragraph is prose up to its first label, and a new field starts at each line that has one. */
function linesIn(paragraph: Node, source: Markdown): Block[] {
  const runs: string[][] = [];
  for (const line of paragraph.token.content.split('\n')) {
    if (runs.length === 0 || LABEL.test(line.trimStart())) runs.push([]);
    runs.at(-1)?.push(line.trim());
  }
  let line = paragraph.line;
  return runs.map((lines): Block => {
    const place = placed({ line, lastLine: line + lines.length - 1 }, source);
    line += lines.length;
    const written = lines.join('\n').replace(/\\$/, '');
    const [labelled, , label] = LABEL.exec(written) ?? [];
    if (!labelled || !label)
      return { type: 'prose', style: 'paragraph', ...place, ...source.phrase(written, place.line) };
    const value = written.slice(labelled.length);
    const named = { label: label.trim(), key: toId(label), value: value.replaceAll('\n', ' ') };
    return { type: 'field', ...named, ...place, ...source.phrase(value, place.line) };
  });
}

function gridIn(table: Node, source: Markdown): Grid {
  const [head, ...rows] = table.children
    .flatMap((part) => part.children)
    .map(({ line, children }) => ({ line, cells: children.map((cell) => source.phraseOf(cell)) }));
  return { type: 'table', ...placed(table, source), columns: head?.cells.map(({ text }) => text) ?? [], rows };
}
