import { InputError } from '../../input-error.ts';
import { completeCommand, runCommand } from '../client/commands.ts';
import { pressLabel } from '../client/controls.ts';
import { submitForm } from '../client/forms.ts';
import type { Client } from '../client/resolver.ts';
import { MINUTE } from '../discord/clock.ts';
import type { Action, Interaction } from '../discord/interactions.ts';
import type { Choice } from '../discord/schemas/commands.ts';
import type { Channel, Place } from '../discord/world.ts';
import type { Session } from '../session.ts';
import { choicesOutput, formOutput, messageOutput, type Sight } from './output.ts';
import type { ScriptLine, UserStep } from './parse.ts';

/** Plays script lines through a session, and reports what each makes appear. */
export class Runner {
  /** Where users are typing. */
  channel: Channel;
  /** The last interaction sent to the bot. */
  latest: Interaction | undefined;
  #line = 0;

  constructor(
    private readonly session: Session,
    private readonly readFile: Client['readFile'],
    private readonly see: (sight: Sight) => void,
  ) {
    const { world, messages, interactions } = session.discord;
    this.channel = world.channel();
    // Placeholders come and go with the bot's speed, so they are left out of what must print the same every time.
    messages.on('change', (kind, message) => {
      if (kind === 'deleted' || message.loading) return;
      see({ kind, channel: message.channel.name, output: messageOutput(world, this.#line, message) });
    });
    interactions.on('form', ({ form, opener }) => {
      see({ kind: 'form', channel: opener.channel.name, output: formOutput(this.#line, opener.user, form) });
    });
  }

  async play({ number, step }: ScriptLine): Promise<void> {
    await this.#begin(number);
    if (step.kind === 'wait') await this.session.wait(step.ms);
    else if (step.kind === 'outage') await this.session.restart(step.ms);
    else if (step.kind === 'restart') await this.session.restart();
    else if (step.kind === 'channel') this.channel = this.session.discord.world.channel(step.name, this.channel.guild);
    else await this.#act([step]);
  }

  /** Plays users' lines at one instant: all are sent before any is answered. What appears is put down to the first. */
  async playTogether(lines: readonly ScriptLine[]): Promise<void> {
    const steps = lines.map(({ step }) => {
      if ('user' in step) return step;
      throw new InputError(`"${step.kind}" cannot happen together with other lines.`);
    });
    await this.#begin(lines[0]?.number ?? this.#line);
    await this.#act(steps);
  }

  async #begin(line: number): Promise<void> {
    this.#line = line;
    await this.session.wait(MINUTE);
  }

  async #act(steps: readonly UserStep[]): Promise<void> {
    const { discord } = this.session;
    const actions = steps.flatMap((step) => {
      const client = { discord, user: discord.world.user(step.user), channel: this.channel, readFile: this.readFile };
      const action = actionFor(client, step);
      if (!Array.isArray(action)) return action;
      this.#showChoices(client, action);
      return [];
    });
    for (const interaction of await this.session.perform(...actions)) {
      this.latest = interaction;
      if (interaction.choices) this.#showChoices(interaction, interaction.choices);
    }
  }

  #showChoices({ user, channel }: Place, choices: readonly Choice[]): void {
    this.see({ kind: 'choices', channel: channel.name, output: choicesOutput(this.#line, user, choices) });
  }
}

export function actionFor(client: Client, step: UserStep): Action | Choice[] {
  switch (step.kind) {
    case 'command':
      return runCommand(client, step.text);
    case 'complete':
      return completeCommand(client, step.text);
    case 'press':
      return pressLabel(client, step.label, ...step.more);
    case 'submit':
      return submitForm(client, step.answers);
  }
}
