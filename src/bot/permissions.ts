import { type BaseInteraction, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

const NEEDED = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
  // To see whether a post got through before sending it again.
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
};

/** On Discord's own site. The client's `generateInvite` would send people to DISCORD_API_URL. */
export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve([...Object.values(NEEDED), PermissionFlagsBits.PinMessages])),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export function missingPermissions({ appPermissions, channel }: BaseInteraction): string[] {
  const irrelevant = channel?.isThread() ? NEEDED['Send Messages'] : NEEDED['Send Messages in Threads'];
  return Object.entries(NEEDED)
    .filter(([, bit]) => bit !== irrelevant && !appPermissions.has(bit))
    .map(([name]) => name);
}

export function mayPin({ appPermissions }: BaseInteraction): boolean {
  return appPermissions.has(PermissionFlagsBits.PinMessages);
}
