import type { Table } from '../table/state.ts';
import { lines, md, mention, paragraphs } from './markdown.ts';
import type { Button, Message } from './message.ts';

/** `user` is who asks, and `mayChange` whether they can do anything about it. */
export function rolesPanel({ host, referee }: Table, user: string, mayChange: boolean): Message {
  const change = (label: string, options: Button['options']): Button => ({ label, command: 'game referee', options });
  const buttons = [
    ...(referee === user ? [] : [change('Referee it myself', { to: user })]),
    ...(referee === undefined ? [] : [change('Let the bot referee', { bot: true })]),
    ...(host === user ? [] : [change('Host it myself', { host: user })]),
  ];
  return {
    text: paragraphs(
      lines(md`**Host:** ${mention(host)}`, md`**Referee:** ${referee ? mention(referee) : 'the bot'}`),
      md`The host, the referee or anyone who manages the channel can hand either role on with this command's options. The channel is always told.`,
    ),
    tone: 'plain',
    buttons: mayChange ? buttons : [],
  };
}
