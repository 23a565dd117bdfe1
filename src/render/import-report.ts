import type { Imported } from '../importers/index.ts';
import { lines, type Markdown, md, paragraphs } from './markdown.ts';
import type { Message } from './message.ts';

const MOST_LISTED = 12;

function listed(title: string, remarks: readonly string[] = []): Markdown | false {
  const more = remarks.length - MOST_LISTED;
  const shown = remarks.slice(0, MOST_LISTED).map((remark) => md`- ${remark}`);
  return remarks.length > 0 && lines(md`**${title}**`, ...shown, more > 0 && md`…and ${more} more.`);
}

/** Puts what became of an uploaded file at the head of a message. It tells secrets, so that must be the referee's. */
export function withImportReport(message: Message, { report, warnings }: Omit<Imported, 'adventure'>): Message {
  const text = paragraphs(
    report && lines(md`Read as ${report.format}.`, md`**Understood:** ${report.understood}`),
    listed('Guessed', report?.guessed),
    listed('Left out', report?.leftOut),
    listed('Warnings', warnings),
    message.text,
  );
  return { ...message, text };
}
