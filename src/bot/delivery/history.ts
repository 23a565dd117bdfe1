import { RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { HistoryHidden, hasCode, isGone } from './failures.ts';
import { isNumbered, type Post, renditionsOf } from './posts.ts';

const PAGE = 100;

const messageSchema = z.object({
  id: z.string(),
  author: z.object({ id: z.string() }),
  embeds: z.array(z.object({ description: z.string().optional(), footer: z.object({ text: z.string() }).optional() })),
});
type Seen = z.infer<typeof messageSchema>;

/** Ids grow with time, so `since` tells a game's own messages from an earlier game's of the same number. */
type Sought = Post & { since: string };

function isOlder({ id }: Seen, { since }: Sought): boolean {
  return BigInt(id) < BigInt(since);
}

function shows(message: Seen, post: Sought): boolean {
  const { footer, description = '' } = message.embeds[0] ?? {};
  return (
    !isOlder(message, post) &&
    renditionsOf(post).some(({ page }) => page.footer === footer?.text && page.text.trim() === description.trim())
  );
}

/** Without the permission Discord shows an empty channel, and admits why only when asked for one message. */
async function checkReadable(rest: REST, channelId: string): Promise<void> {
  try {
    await rest.get(Routes.channelMessage(channelId, channelId));
  } catch (error) {
    if (hasCode(error, Code.MissingAccess, Code.MissingPermissions)) throw new HistoryHidden();
    if (!isGone(error)) throw error;
  }
}

/** A channel's messages, newest first. */
async function* history(rest: REST, channelId: string): AsyncGenerator<Seen> {
  const query = new URLSearchParams({ limit: String(PAGE) });
  for (;;) {
    const page = z.array(messageSchema).parse(await rest.get(Routes.channelMessages(channelId), { query }));
    if (page.length === 0 && !query.has('before')) await checkReadable(rest, channelId);
    yield* page;
    const last = page[PAGE - 1];
    if (!last) return;
    query.set('before', last.id);
  }
}

/** How many of the waiting posts are in the channel already. They go in order, so the bot's newest post settles it. */
export async function countArrived(
  rest: REST,
  botId: string | undefined,
  channelId: string,
  posts: readonly Sought[],
): Promise<number> {
  for await (const message of history(rest, channelId)) {
    if (posts.every((post) => isOlder(message, post))) break;
    if (message.author.id === botId && isNumbered(message.embeds[0]?.footer?.text))
      return posts.findIndex((post) => shows(message, post)) + 1;
  }
  return 0;
}
