import { stripVTControlCharacters } from 'node:util';
import type { Sight } from './output.ts';
import type { ScriptLine } from './parse.ts';

/** How a script's lines and their results are printed. An empty string prints nothing. */
export interface Format {
  line(line: ScriptLine): string;
  sight(sight: Sight, currentChannel: string): string;
}

export const jsonLines: Format = {
  line: () => '',
  sight: ({ output }) => `${JSON.stringify(output)}\n`,
};

/** The channel as a reader would follow it: a solid bar beside what everyone sees, a dotted one beside the rest. */
export const transcript: Format = {
  line: ({ source }) => `${source}\n`,
  sight(sight, currentChannel) {
    const { to, text, files, buttons, pings } = sight.output;
    const rows = [
      ...note([...captions(sight), ...(sight.channel === currentChannel ? [] : [`in #${sight.channel}`])]),
      ...(text ? readable(text).split('\n') : []),
      ...note(files.map(({ name }) => `file: ${name}`)),
      ...(buttons.length > 0 ? [buttons.map((label) => `[${label}]`).join(' ')] : []),
      ...note(pings.map((name) => `notifies ${name}`)),
    ];
    const bar = to === 'channel' ? '│' : '┆';
    return `${rows.map((row) => `  ${bar} ${stripVTControlCharacters(row)}`.trimEnd()).join('\n')}\n\n`;
  },
};

function note(remarks: string[]): string[] {
  return remarks.length > 0 ? [`(${remarks.join(', ')})`] : [];
}

function captions({ kind, output: { to, text } }: Sight): string[] {
  if (kind === 'choices') return [`${text ? '' : 'no '}suggestions for ${to}`];
  if (kind === 'form') return [`a form for ${to}`];
  return [...(kind === 'edited' ? ['edited'] : []), ...(to === 'channel' ? [] : [`only ${to} sees this`])];
}

/** Drops the backslashes and codes that Discord's client would not show. */
function readable(text: string): string {
  return text
    .replace(/^-# /gm, '')
    .replace(/\\([^\p{L}\p{N}\s])/gu, '$1')
    .replace(/<t:\d+:R> \((<t:\d+:f>)\)/g, '$1')
    .replace(/<t:(\d{1,11})(?::\w)?>/g, (_, seconds: string) => {
      return `${new Date(Number(seconds) * 1000).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
    });
}
