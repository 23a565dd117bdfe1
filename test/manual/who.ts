import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { COMMANDS } from '../../commands/kit/registry.ts';
import type { Option } from '../../src/sandbox/discord/schemas/commands.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';
import { watchedChannel } from './watched-channel.ts';

const BY_REFUSAL = { 'referee-only': 'Referee', 'host-only': 'Host', 'not-seated': 'Players' };

/** Where the answer depends on the options, or on more than a role. */
const BY_CASE: Record<string, string> = {
  'game attach': "The lost game's host, in a channel with no game",
  'game export': 'Referee, or the host if there is none; anyone for a chronicle or an ended game',
  'game import': 'Anyone, in a channel with no game',
  'game referee': 'Anyone to see; host to change',
  'game settings': 'Anyone to see; host to change',
  'game start': 'Anyone, in a channel with no game',
  'homebrew remove': "The entry's author, or anyone with Manage Server",
  play: 'Anyone who could join, or who owns the character',
  temple: 'Players; anyone to see the fees',
  'ref undo': 'Referee; the host too while a [deadline is parked](scaling.md#parked-deadlines)',
  sheet: 'Players; anyone for a character that they name',
};

const sample = ({ name, type, choices }: Option) =>
  `${name}:${choices?.[0].value ?? (type === OptionType.User ? '@ana' : 1)}`;

const gameIn = (channel: string) => `channel ${channel}\ngm: /game start seed:1\nana: /join name:Ilse class:fighter`;

/** Who may use each command. The bot itself is asked: a stranger tries it, and is told whose it is. */
export async function whoMayUse(): Promise<Map<string, string>> {
  await using bot = await watchedChannel();
  await bot.play(`${gameIn('fight')}\nana: /go dungeon\ngm: /ref spawn goblin\n${gameIn('town')}`);
  const roleIn = async (channel: string, line: string) => {
    const { refusal } = await bot.play(`channel ${channel}\nstranger: ${line}`);
    return refusal ? BY_REFUSAL[refusal] : 'Anyone';
  };
  const who = new Map(Object.entries(BY_CASE));
  for (const { name, options } of SLASH_COMMANDS.filter((command) => !who.has(command.name))) {
    const line = [`/${name}`, ...options.filter(({ required }) => required).map(sample)].join(' ');
    const { refereeOnly } = COMMANDS.get(name);
    const role = refereeOnly ? 'Referee' : ((await roleIn('town', line)) ?? (await roleIn('fight', line)));
    if (!role) throw new Error(`${line} is refused for a reason that names no role. Add it to BY_CASE.`);
    who.set(name, role);
  }
  return who;
}
