import { completeCommand, runCommand } from '../src/sandbox/client/commands.ts';
import type { Action } from '../src/sandbox/discord/interactions.ts';
import { realBot } from '../src/sandbox/real-bot.ts';
import { Session } from '../src/sandbox/session.ts';
import { pingBot } from './ping-bot.ts';
import { duration, median, percentile, type Row, relative } from './row.ts';
import { clientOf, moments, pressing, type StoredMoment, storeGames, typing } from './stored-games.ts';

const [WARM_UPS, SAMPLES] = [400, 600];
const MOST_TIMES_FLOOR = 2.5;

/** From the gateway's dispatch to the bot's answer. Whatever the bot does afterwards is left to finish untimed. */
async function answerTime(session: Session, action: Action): Promise<number> {
  const start = performance.now();
  const interaction = session.discord.interact(action);
  await interaction.done;
  const ms = performance.now() - start;
  await session.perform();
  const [fault] = session.takeFaults();
  if (fault) throw new Error(fault.message);
  const { original, choices } = interaction;
  // A refusal is private, and quicker than a post.
  if (!choices && (!original || original.viewer)) throw new Error(`No post came of ${JSON.stringify(action.data)}.`);
  return ms;
}

export async function benchInteraction(): Promise<Row[]> {
  const [floor, bot] = [await Session.open({ launch: pingBot }), await Session.open({ launch: await realBot() })];
  try {
    const { discord } = bot;
    const plain = moments(discord).filter(({ picture }) => !picture);
    const gamesFor = (use: string): StoredMoment[] =>
      Array.from({ length: WARM_UPS + SAMPLES }, (_, index) => plain[index % plain.length]).flatMap((moment, index) =>
        moment ? { ...moment, channel: discord.world.channel(`${use}-${index}`) } : [],
      );
    const [typed, pressed] = [gamesFor('typed'), gamesFor('pressed')];
    await storeGames(bot.databaseUrl, [...typed, ...pressed]);

    const times: Record<'ping' | 'slash' | 'button' | 'complete', number>[] = [];
    for (const [index, game] of typed.entries()) {
      const pinger = clientOf(floor.discord, { ...game, channel: floor.discord.world.channel() });
      const completion = completeCommand(clientOf(discord, game), '/go n');
      if (Array.isArray(completion)) throw new Error('The bot should complete /go.');
      times.push({
        ping: await answerTime(floor, runCommand(pinger, '/ping')),
        complete: await answerTime(bot, completion),
        slash: await answerTime(bot, typing(discord, game)),
        button: await answerTime(bot, pressing(discord, pressed[index] ?? game)),
      });
    }
    const of = (kind: keyof (typeof times)[number]): number[] => times.slice(WARM_UPS).map((time) => time[kind]);
    const ping = median(of('ping'));
    return [
      relative(
        'Slash command to reply, durably stored: p50 against a ping bot',
        median(of('slash')),
        ping,
        MOST_TIMES_FLOOR,
      ),
      relative('The same for a button', median(of('button')), ping, MOST_TIMES_FLOOR),
      {
        work: 'Autocomplete of `/go` through discord.js',
        measured: `p50 ${duration(median(of('complete')))}, p99 ${duration(percentile(of('complete'), 0.99))}`,
      },
    ];
  } finally {
    await Promise.all([floor.close(), bot.close()]);
  }
}
