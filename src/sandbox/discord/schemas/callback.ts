import { MessageFlags, InteractionResponseType as Response } from 'discord.js';
import { z } from 'zod';
import { choicesSchema } from './commands.ts';
import { formSchema } from './components.ts';
import { messageBodySchema } from './message.ts';

const deferral = z.object({
  flags: z.literal([0, MessageFlags.Ephemeral], 'A deferral takes only the ephemeral flag.').nullish(),
});

export const callbackSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Response.ChannelMessageWithSource), data: messageBodySchema }),
  z.object({ type: z.literal(Response.DeferredChannelMessageWithSource), data: deferral.nullish() }),
  z.object({ type: z.literal(Response.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Response.UpdateMessage), data: messageBodySchema.default({}) }),
  z.object({
    type: z.literal(Response.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: choicesSchema }),
  }),
  z.object({ type: z.literal(Response.Modal), data: formSchema }),
]);
export type Callback = z.infer<typeof callbackSchema>;
