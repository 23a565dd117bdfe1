import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Routes } from 'discord.js';
import type { Launch } from '../src/sandbox/session.ts';
import { openDatabase } from '../src/store/open.ts';

/** The floor: the least that any bot does which stores something durably before it replies. */
export const pingBot: Launch = async ({ token, apiUrl, databaseUrl }) => {
  const { client: prisma } = await openDatabase(databaseUrl);
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  let latest: Promise<unknown> = Promise.resolve();
  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.isChatInputCommand()) return;
    latest = prisma.version
      .create({ data: { hash: interaction.id, body: 'ping' } })
      .then(() => interaction.reply('pong'));
  });
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(ready.application.id), {
    body: [{ name: 'ping', description: 'Ping' }],
  });
  return {
    settled: async () => void (await latest),
    runDeadlines: async () => {},
    async stop() {
      await client.destroy();
      await prisma.$disconnect();
    },
  };
};
