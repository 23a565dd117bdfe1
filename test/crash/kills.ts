import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshStream, type Stream } from '../../src/rules/dice/stream.ts';
import { MINUTE } from '../../src/sandbox/discord/clock.ts';
import { type Running, until } from '../support/process.ts';
import type { Evidence } from './judge.ts';
import { numberOf } from './party.ts';
import { isDeadline, type Trial } from './trial.ts';

/** Longer than nonces, tokens and these games' waits last, and too short to count as an outage. */
const LONG_DOWN = 65 * MINUTE;
const GAMES_AT_ONCE = 4;

interface Life {
  trial: Trial;
  bot: Running;
  dice: Stream;
  /** How long the first process took to be ready. */
  startUpMs: number;
}

/** Discord has just taken a message, and the bot has yet to hear so. Counting them keeps a slow machine's run as full. */
async function afterSomeMessages({ trial, bot, dice }: Life): Promise<void> {
  for (let left = dice.die(40); left > 0; left--)
    await Promise.race([once(trial.discord.messages, 'change'), bot.ended]);
}

async function inPlay(life: Life): Promise<void> {
  await afterSomeMessages(life);
  await sleep(life.dice.die(40));
}

async function inRecovery({ trial, bot, dice }: Life): Promise<void> {
  await until(() => trial.discord.gateway.connected || !bot.running);
  await sleep(dice.die(250));
}

function inStartUp({ dice, startUpMs }: Life): Promise<void> {
  return sleep(dice.die(startUpMs));
}

/** Each resolves at the instant to kill. They take turns. */
const INSTANTS = [afterSomeMessages, inRecovery, inPlay, inStartUp, inPlay];

/** The seed gives the moves and the delays. What the bot is doing when a delay ends is up to the machine. */
export async function killRepeatedly(trial: Trial, kills: number, seed: string): Promise<void> {
  const { discord } = trial;
  const dice = freshStream(seed, 'kills');
  const began = performance.now();
  let bot = await trial.startAndWait();
  const startUpMs = Math.ceil(performance.now() - began);
  trial.play(GAMES_AT_ONCE);
  await until(() => trial.parties.slice(0, GAMES_AT_ONCE).every(({ underWay }) => underWay));
  for (let kill = 0; kill < kills; kill++) {
    if (kill > 0) bot = trial.start();
    await INSTANTS[kill % INSTANTS.length]({ trial, bot, dice, startUpMs });
    const end = await bot.stop('SIGKILL');
    if (end !== 'SIGKILL') throw new Error(`The bot ended by itself (${end}):\n${bot.output}`);
    discord.gateway.drop({ resumable: false });
    if (kill % 3 === 0) discord.clock.advance(LONG_DOWN);
  }
}

/** What a run put the bot through, so that one which tested nothing cannot pass. */
export function tally(trial: Trial, games: readonly Evidence[]) {
  const commands = games.flatMap((game) => game.commands);
  const log = games.flatMap((game) => game.log);
  const kept = new Set(log.map(({ interactionId }) => interactionId));
  const posts = trial.parties.flatMap(({ messages }) => messages).filter(numberOf);
  const count = <T>(items: readonly T[], test: (item: T) => unknown) => items.filter(test).length;
  return {
    games: games.length,
    sent: commands.length,
    acknowledged: count(commands, ({ outcome }) => outcome === 'acknowledged'),
    buttons: count(commands, ({ line, outcome }) => line.startsWith('[') && outcome === 'acknowledged'),
    secrets: count(log, ({ command }) => command.includes('hush')),
    deadlines: count(log, isDeadline),
    posts: posts.length,
    maps: count(posts, ({ attachments }) => attachments.length),
    leadingPages: count(posts, ({ embeds: [embed] }) => embed.footer.text.startsWith('#')),
    redelivered: trial.parties.reduce((sum, { redelivered }) => sum + redelivered, 0),
    keptButNeverAnswered: count(
      trial.parties.flatMap(({ sent }) => sent),
      ({ interaction: { id, original } }) => kept.has(id) && (!original || original.loading),
    ),
  };
}
