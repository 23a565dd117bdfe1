import { createHash } from 'node:crypto';
import { pressables } from '../client/controls.ts';
import { spellOutMentions } from '../discord/mentions.ts';
import type { Message } from '../discord/messages.ts';
import type { Choice } from '../discord/schemas/commands.ts';
import type { Form } from '../discord/schemas/components.ts';
import { textsOf } from '../discord/schemas/message.ts';
import type { User, World } from '../discord/world.ts';

/** One line of `play --json`. */
export interface Output {
  /** The script line that caused it. */
  line: number;
  /** `channel`, or the one user who sees it. */
  to: string;
  text: string;
  buttons: string[];
  files: { name: string; sha256: string }[];
  pings: string[];
}

/** Something that appeared on a screen. */
export interface Sight {
  kind: 'sent' | 'edited' | 'choices' | 'form';
  channel: string;
  output: Output;
}

export function messageOutput(world: World, line: number, message: Message): Output {
  const text = [message.content, ...message.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
  return {
    line,
    to: message.viewer?.name ?? 'channel',
    text: spellOutMentions(world, text),
    buttons: pressables(message).map(({ label }) => label),
    files: message.attachments.map(({ name, bytes }) => ({
      name,
      sha256: createHash('sha256').update(bytes).digest('hex'),
    })),
    pings: message.editedAt === undefined ? message.pings : [],
  };
}

export function choicesOutput(line: number, user: User, choices: readonly Choice[]): Output {
  return privateText(
    line,
    user,
    choices.map(({ name }) => name),
  );
}

export function formOutput(line: number, user: User, { title, components }: Form): Output {
  const rows = components.map((part) => {
    if ('content' in part) return part.content;
    const { label, component: input } = part;
    if ('options' in input) return `${label}: ${input.options.map((entry) => entry.label).join(' / ')}`;
    return 'value' in input && input.value ? `${label}: ${input.value}` : `${label}:`;
  });
  return privateText(line, user, [title, ...rows]);
}

function privateText(line: number, user: User, rows: string[]): Output {
  return { line, to: user.name, text: rows.join('\n'), buttons: [], files: [], pings: [] };
}
