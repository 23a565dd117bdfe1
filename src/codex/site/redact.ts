import { stripVTControlCharacters } from 'node:util';
import { fold } from '../../rules/names.ts';
import { Markdown, type Node } from '../markdown.ts';
import { isLabel, isMarked, isSecretSetting, MAY_BE_MARKED } from './marks.ts';

const HIDING_TAG =
  /<(?:[^<>"]|"[^<>"]*")*\s(?:hidden[\s>=]|class=["']?(?:secret|referee|gm|dm)\b)|<(?:secret|referee|gm|dm)\b/i;

/** All that is written in a block, markup included. */
function written({ token, children }: Node): string[] {
  if (token.type === 'fence') return [token.info];
  return children.length > 0 ? children.flatMap(written) : [token.content];
}

function hasMark(node: Node): boolean {
  return written(node).some((text) => HIDING_TAG.test(text) || [text, ...text.split('\n')].some(isMarked));
}

function depthOf({ token }: Node): number | undefined {
  return token.type === 'heading_open' ? Number(token.tag.slice(1)) : undefined;
}

/** HTML may wrap any number of blocks, and so hides down to its closing tag, or to the end of the page. */
function endOfHtml(opening: Node, later: readonly Node[]): number | undefined {
  const { content } = opening.token;
  const [, comment] = /^\s*<!--([\s\S]*?)-->\s*$/.exec(content) ?? [];
  if (comment !== undefined) {
    if (!isLabel(comment.replace(/\b(?:begins?|starts?)\b/i, '')) || comment.includes('/')) return undefined;
    return later.find(({ token }) => /^\s*<!--\s*(?:\/|end\b)/i.test(token.content))?.lastLine ?? Infinity;
  }
  if (!HIDING_TAG.test(content) && ![content, ...content.split(/<[^<>]*>/)].some(isMarked)) return undefined;
  const tag = content.includes('<summary') ? 'details' : (/<(\w+)/.exec(content)?.[1] ?? '');
  let open = 0;
  const closing = [opening, ...later].find((node) => {
    for (const [, slash] of written(node)
      .join('')
      .matchAll(new RegExp(`<(/?)${tag}\\b`, 'gi')))
      open += slash ? -1 : 1;
    return open <= 0 && written(node).join('').includes(`</${tag}`);
  });
  return closing?.lastLine ?? Infinity;
}

/** A mark that stands alone, or ends in a colon, speaks of what follows it. */
function announces(node: Node): boolean {
  const texts = written(node).flatMap((text) => text.split('\n'));
  if (node.token.type === 'fence') return false;
  if (node.token.type === 'blockquote_open') return texts.every(isLabel);
  if (node.token.type !== 'paragraph_open' && texts.length > 1) return false;
  return texts.some(isLabel) || (hasMark(node) && /:[*_\s]*$/.test(texts.at(-1) ?? ''));
}

/**
 * Markdown with blank lines in place of what is marked for the referee, so that line numbers still hold.
 * Gives nothing if the mark is on the whole page.
 */
export function redact(markdown: string): { text: string; passages: number } | undefined {
  if (!MAY_BE_MARKED.test(markdown)) return { text: markdown, passages: 0 };
  const lines = stripVTControlCharacters(markdown).split('\n');
  const { nodes } = new Markdown(markdown);
  if (nodes.some(marksPage)) return undefined;
  let passages = 0;
  const hide = (line: number, lastLine: number, filler = ''): void => {
    if (lines[line - 1]) passages += 1;
    lines.fill(filler, line - 1, lastLine);
  };

  const visit = (node: Node): void => {
    const { token, children, line, lastLine } = node;
    if (!hasMark(node)) return;
    const [head] = children;
    const hasParts = /^(?:table|list_item)_open$/.test(token.type) && head && !hasMark(head);
    if (hasParts || /^(?:tbody|\w+_list)_open$/.test(token.type)) children.forEach(visit);
    else hide(line, lastLine, token.type === 'tr_open' ? '| |' : '');
  };

  let depth = 0;
  for (const [index, node] of nodes.entries()) {
    depth = depthOf(node) ?? depth;
    const opensPage = index === 0 || (index === 1 && depth > 0 && !depthOf(node));
    if (node.token.type === 'html_block') {
      const end = endOfHtml(node, nodes.slice(index + 1));
      if (end === Infinity && opensPage) return undefined;
      if (end) hide(node.line, end);
    } else if (depthOf(node) ? hasMark(node) : announces(node)) {
      if (opensPage) return undefined;
      const next = nodes.slice(index + 1).find((later) => (depthOf(later) ?? Infinity) <= depth);
      hide(node.line, (next?.line ?? Infinity) - 1);
    } else {
      visit(node);
    }
  }
  return { text: lines.join('\n'), passages };
}

/** A field that speaks of the whole page, such as `**Referee only:** yes` or `**Audience:** GM`. */
function marksPage({ token, children }: Node): boolean {
  if (token.type !== 'inline') return children.some(marksPage);
  return token.content.split('\n').some((line) => {
    if (!MAY_BE_MARKED.test(line)) return false;
    const [key = '', value = ''] = line.split(':').map(fold);
    return (/^(?:yes|true|no|false)$/.test(value) || isLabel(value)) && isSecretSetting([key, value]);
  });
}
