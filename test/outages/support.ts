import { expect, vi } from 'vitest';
import { startBot } from '../../src/bot/bot.ts';
import { runCommand } from '../../src/sandbox/client/commands.ts';
import { files, IN_THE_VAULT } from '../scenarios/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel, type Table } from '../support/channel.ts';

export const REPLY = /POST \/interactions/;
export const CHANNEL_POST = /POST \/channels/;
export const HISTORY = /GET \/channels.*messages$/;
/** In a callback: a reply, as opposed to a deferral. */
export const NOT_DEFERRAL = /^{"type":4/;

/** A game in the vault's lobby. `timeout` is how long the bot waits for Discord. */
export async function inTheVault(timeout?: number): Promise<Table> {
  const table = await openChannel({ files, launch: (connection) => startBot({ ...connection, catalogue, timeout }) });
  await table.play(IN_THE_VAULT);
  return table;
}

/** Plays a line on which Discord must refuse something with this code. */
export function refused(table: Table, code: number | string, ...lines: string[]) {
  table.expectFault(new RegExp(String(code)));
  return table.play(...lines);
}

/** The posts that the tests tell apart, as the channel shows them. */
export function told(table: Table, channel = table.channel): string[] {
  const texts = table.discord.messages.visible(channel).map(({ embeds }) => embeds[0]?.description ?? '');
  return texts.flatMap((text) => /\b(?:First|Second|Third)\b/.exec(text) ?? []);
}

/** How many requests the bot makes meanwhile. */
export async function requestsDuring(table: Table, act: () => Promise<unknown>, route = /./): Promise<number> {
  const { requests } = table.discord.rest;
  const from = requests.length;
  await act();
  return requests.slice(from).filter((request) => route.test(`${request.method} ${request.route}`)).length;
}

/** Sends a command, without waiting for the bot to finish with it or with anything else. */
export function type(
  table: Pick<Table, 'discord' | 'channel'>,
  name: string,
  command: string,
  channel = table.channel,
) {
  const { discord } = table;
  const client = { discord, user: discord.world.user(name), channel, readFile: () => Buffer.alloc(0) };
  return discord.interact(runCommand(client, command));
}

export function untilTold(table: Table, words: string[], channel = table.channel): Promise<void> {
  return vi.waitFor(() => expect(told(table, channel)).toEqual(words), { timeout: 10_000, interval: 10 });
}
