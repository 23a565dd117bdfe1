import { type Block, markdownOf } from '../document.ts';

function isQuote(block: Block): block is Extract<Block, { type: 'prose' }> {
  return block.type === 'prose' && block.style === 'quote';
}

/** The quotations, which are all that players ever hear. */
export function readAloud(blocks: readonly Block[]): string | undefined {
  return paragraphs(blocks.filter(isQuote).map(({ text }) => text));
}

export function refereeText(blocks: readonly Block[]): string | undefined {
  return markdownOf(blocks.filter((block) => block.type !== 'rules' && !isQuote(block))) || undefined;
}

export function paragraphs(texts: readonly (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n\n') || undefined;
}
