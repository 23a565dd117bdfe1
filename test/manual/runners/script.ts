import { transcript } from '../../../src/sandbox/script/transcript.ts';
import type { Posts } from '../../support/channel.ts';
import { expectShown, type Runner } from './runner.ts';

/** What everyone sees, and what one user does, as `delvepost play` marks them. */
const BARS = ['│', '┆'];

function printed(posts: Posts, bar: string): string {
  return posts
    .flatMap((output) => transcript.sight({ kind: 'sent', channel: '', output }, '').split('\n'))
    .flatMap((row) => (row.startsWith(`  ${bar}`) ? row.slice(3) : []))
    .join('\n');
}

/** A script, with some of what it prints. A line may be refused only under a comment that begins `# Refused`. */
export const script: Runner = {
  claims: ({ language }) => language === 'script',
  async run({ text }, desk) {
    const channel = await desk.channel();
    const steps = text.matchAll(/^((?:#.*\n)*)([^\s#].*)\n((?:(?: .*)?\n)*)/gm);
    for (const [, comments, line, output] of steps) {
      const { posts, refusal } = await channel.play(line);
      if (!!refusal !== /^# Refused/m.test(comments))
        throw new Error(`“${line}” was ${refusal ? '' : 'not '}refused:\n${posts.text}`);
      const rows = output.split('\n').flatMap((row) => row.trim() || []);
      const stray = rows.find((row) => !BARS.includes(row[0]));
      if (stray) throw new Error(`“${stray}” is indented, but has no bar.`);
      for (const bar of BARS) {
        const shown = rows.filter((row) => row[0] === bar).map((row) => row.slice(1));
        expectShown(shown, printed(posts, bar));
      }
    }
  },
};
