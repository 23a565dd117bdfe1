import { type Client, Events, GatewayCloseCodes, type REST } from 'discord.js';
import { InputError } from '../../input-error.ts';

/** Resolves if Discord shuts the bot out for good, with what its host should be told. */
export function shutOut(client: Client, channels: REST): Promise<InputError> {
  return new Promise((resolve) => {
    const end = (why: string): void => resolve(new InputError(`${why} Every game is saved.`));
    const revoked = (): void =>
      end(
        'Discord no longer accepts DISCORD_TOKEN. Copy a new one from the Bot page of your application, and start again.',
      );
    channels.on('response', (_, { status }) => status === 401 && revoked());
    client.on(Events.ShardDisconnect, ({ code }) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) revoked();
      else end(`Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}).`);
    });
  });
}
