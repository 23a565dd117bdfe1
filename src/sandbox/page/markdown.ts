import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import type { View } from '../web/protocol.ts';
import { formatTime } from './time.ts';

type Node = ReturnType<typeof parse>[number];
type Rendered = TemplateResult | string | Rendered[];

/** Discord's Markdown as elements. Text only ever becomes text nodes, so none of it can be HTML. */
export function markdown(text: string, view: View): Rendered {
  // The parser knows no lists, and misses small text that follows a quotation.
  const parts = text.replace(/^( *)[-*] /gm, '$1• ').split(/(?<=^> .*\n)(?=-# )/m);
  return parts.map((part) => render(parse(part, 'extended'), view));
}

function render(content: Node[] | string | undefined, view: View): Rendered {
  return Array.isArray(content) ? content.map((node) => renderNode(node, view)) : (content ?? '');
}

function mention(text: string): TemplateResult {
  return html`<span class="mention">${text}</span>`;
}

function renderNode(node: Node, view: View): Rendered {
  const inner = render(node.content, view);
  switch (node.type) {
    case 'br':
    case 'newline':
      return html`<br />`;
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<blockquote>${inner}</blockquote>`;
    case 'heading':
      return html`<span class="heading level-${node.level}">${inner}</span>`;
    case 'subtext':
      return html`<small>${inner}</small>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner}</discord-spoiler>`;
    case 'link':
    case 'autolink':
    case 'url':
      if (!/^https?:\/\//i.test(node.target)) return inner;
      return html`<a href=${node.target} target="_blank" rel="noreferrer">${inner}</a>`;
    case 'user':
      return mention(`@${view.users.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}`);
    case 'role':
      return mention('@unknown-role');
    case 'everyone':
    case 'here':
      return mention(`@${node.type}`);
    case 'channel':
      return mention(`#${view.channel}`);
    case 'slashCommand':
      return mention(`/${node.fullName}`);
    case 'timestamp':
      return html`<time>${formatTime(Number(node.timestamp) * 1000, node.format ?? 'f', view.now)}</time>`;
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    default:
      return inner;
  }
}
