import { COMMANDS } from '../../commands/kit/registry.ts';
import { payloadOf } from '../../src/bot/delivery/payload.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { type Playthrough, reopen, type Step } from '../../src/forecast/player/playthrough.ts';
import { fromCustomId } from '../../src/render/custom-id.ts';
import { fit } from '../../src/render/fit.ts';
import { type Invocation, type Message, type Page, pageSchema } from '../../src/render/message.ts';
import { channelPost, privatePost } from '../../src/render/outcome.ts';
import { refusal } from '../../src/render/refusals/refusal.ts';
import { messageBodySchema } from '../../src/sandbox/discord/schemas/message.ts';
import { decide } from '../../src/table/decide.ts';
import { tableView } from '../../src/table/view.ts';

const SLIPS = /\bundefined\b|\bNaN\b|\bnull\b|\bInfinity\b|\[object /;

/** Checked against the limits that the stand-in Discord enforces. Pictures are not drawn. */
async function pageFaults(page: Page): Promise<string[]> {
  const { embeds, components } = await payloadOf({ ...pageSchema.parse(page), picture: undefined });
  const { error } = messageBodySchema.safeParse(JSON.parse(JSON.stringify({ embeds, components })));
  const words = [page.title, page.text, page.footer, ...page.buttonRows.flat().map(({ label }) => label)].join('\n');
  return [
    ...(error?.issues.map(({ message }) => message) ?? []),
    ...(SLIPS.test(words) ? [`a post reads: ${words}`] : []),
  ];
}

function controlsOn({ buttonRows, menus }: Page): Invocation[] {
  return [
    ...buttonRows.flat().map(({ id }) => fromCustomId(id)),
    ...menus.flatMap(({ id, entries }) => entries.map(({ value }) => fromCustomId(id, value))),
  ];
}

/** Whether the control, used by this player on a copy of the game, would change it. */
async function isAccepted(game: Playthrough, user: string, { command, options = {}, scene }: Invocation) {
  const sitting = { ...reopen(game.saved, user), scene };
  const context = { catalogue: sitting.play.catalogue, sitting };
  try {
    const intent = await COMMANDS.get(command)?.run(options, context as never);
    if (!intent || !('play' in intent)) return false;
    decide(sitting, intent.play);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw new Error(`The control ${command} ${JSON.stringify(options)} failed.`, { cause: error });
  }
}

/** Tries controls from a different one each time, so that over a game every kind gets pressed. */
async function hasWayOn(game: Playthrough, controls: Invocation[], from: number): Promise<boolean> {
  const start = from % controls.length;
  for (const control of [...controls.slice(start), ...controls.slice(0, start)])
    for (const user of game.users) if (await isAccepted(game, user, control)) return true;
  return false;
}

/** Everything that a step made the bot say must be fit to send, and its post must offer something that works. */
export async function auditPosts(game: Playthrough, { from, sitting, refused }: Step, count: number) {
  const [channel, user] = [channelPost(sitting), privatePost(sitting)];
  const refusals = refused.map(({ move, reason }) =>
    refusal(reason, { asked: { command: move.command.type }, byReferee: false }, tableView(reopen(from, move.user))),
  );
  const messages = [channel, user, ...refusals].filter((message): message is Message => message !== undefined);
  const faults = (await Promise.all(messages.flatMap(fit).map(pageFaults))).flat();
  const controls = channel ? fit(channel).flatMap(controlsOn) : [];
  for (const { command } of controls) if (!COMMANDS.has(command)) faults.push(`a control gives no command: ${command}`);
  if (channel && !(await hasWayOn(game, controls, count)))
    faults.push(`nothing on offer is accepted: ${controls.map(({ command }) => command)}`);
  return faults;
}
