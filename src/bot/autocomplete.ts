import { setTimeout as delay } from 'node:timers/promises';
import type { ApplicationCommandOptionChoiceData, AutocompleteInteraction } from 'discord.js';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { suggestions } from '../../commands/kit/suggest.ts';
import { NewerFormat } from '../table/formats.ts';
import { askerOf, contextOf } from './context.ts';
import { isPastAnswering } from './delivery/failures.ts';
import { PATIENCE } from './delivery/responder.ts';
import { typedCommand } from './invocation.ts';
import { senderOf } from './limits/limiter.ts';
import type { Services } from './services.ts';

async function choicesFor(
  services: Services,
  interaction: AutocompleteInteraction,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const asked = typedCommand(interaction);
  const command = COMMANDS.get(asked.command);
  if (!command || services.limiter?.maySuggest(senderOf(interaction)) === false) return [];
  const stored = await services.store.load(interaction.channelId);
  const context = await contextOf(services, interaction, askerOf(interaction, services.now()), stored);
  return suggestions(command, interaction.options.getFocused(true).name, asked.options, context);
}

/** Only reads, so it does not wait in the channel's queue. It cannot be deferred: if it is slow or fails, it is empty. */
export async function autocomplete(services: Services, interaction: AutocompleteInteraction): Promise<void> {
  const choices = choicesFor(services, interaction).catch((error: unknown) => {
    if (!(error instanceof NewerFormat))
      services.log.error({ err: error, command: interaction.commandName }, 'An autocomplete failed.');
    return [];
  });
  try {
    await interaction.respond(await Promise.race([choices, delay(PATIENCE, [], { ref: false })]));
  } catch (error) {
    if (!isPastAnswering(error)) throw error;
  }
  await choices;
}
