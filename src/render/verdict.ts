import { sum } from '../rules/sum.ts';
import type { Stretch, Verdict, Versions } from '../table/replay.ts';

function versionsText({ engine, content }: Versions): string {
  return `engine ${engine} with content ${content}`;
}

function stretchText({ from, to, checked, trusted, ...versions }: Stretch): string {
  const commands = from === to ? `Command ${from}` : `Commands ${from}–${to}`;
  if (!checked) return `${commands}: cannot be checked, having been played on ${versionsText(versions)}.`;
  const start =
    from === 1 ? 'an imported game, whose past is in the file it came from' : 'the state that the log gives';
  return `${commands}: every roll confirmed${trusted ? `, starting from ${start}` : ''}.`;
}

function seedText({ revision, seed, hash }: Verdict['seeds'][number]): string {
  const proof = hash ? `has the hash announced, ${hash}` : 'was chosen by the starter';
  return `From command ${revision}, the seed ${JSON.stringify(seed)} ${proof}.`;
}

function conclusion({ stretches, fault }: Verdict, own: Versions): string {
  if (fault) {
    const { revision, command, user } = fault.entry;
    return `FAILED at command ${revision} (${command.type}, by ${user}). ${fault.problem}`;
  }
  const total = stretches.at(-1)?.to ?? 0;
  const confirmed = sum(stretches, ({ from, to, checked }) => (checked ? to - from + 1 : 0));
  if (confirmed === total)
    return `Confirmed ${total} of ${total} commands. Compare the hashes with those in the channel.`;
  return `Confirmed only ${confirmed} of ${total} commands. This is ${versionsText(own)}: check the rest on their own versions.`;
}

/** Plain text, for a terminal. What came from the file cannot drive that. */
export function verdictText(verdict: Verdict, own: Versions): string {
  return [...verdict.seeds.map(seedText), ...verdict.stretches.map(stretchText), conclusion(verdict, own)]
    .join('\n')
    .replace(/(?!\n)\p{Cc}/gu, '?');
}
