import type { Command as Verb } from 'commander';
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { createProgram } from '../../src/cli/program.ts';
import { packagePath } from '../../src/package-root.ts';
import { TOPICS } from '../../src/render/players/help.ts';
import type { Runnable } from '../../src/sandbox/client/command-line.ts';
import type { Option } from '../../src/sandbox/discord/schemas/commands.ts';
import { anchorOf } from './pages.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';
import { whoMayUse } from './who.ts';

const INTRODUCTION = `# Commands

This page is made from the commands' definitions by \`npm test -- manual/reference --update\`. An option in **bold** is
required. A *name* autocompletes, and may also be typed in any case or in part: an ambiguous one gets a choice.

| Who | Means |
|---|---|
| Players | Those who have joined. The referee may also give the commands that act for the whole party. |
| Referee | The game's referee. With \`referee:bot\` there is none. |
| Host | Whoever started the game or was [handed it](running-a-game.md#handing-over), the referee, and anyone with Manage Channels. |`;

const code = (text: string) => `\`${text}\``;
const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (headings: string[], rows: string[][]) =>
  rows.length > 0 ? [[row(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(row)].join('\n')] : [];
const capital = (text: string) => text.replace(/^./, (initial) => initial.toUpperCase());
const link = (label: string, heading: string) => `[${label}](#${anchorOf(heading)})`;

/** Its topic in `/help`, or else that of another subcommand beside it. A family with none is a section of its own. */
function sectionOf({ name, command }: Runnable): string {
  const family = SLASH_COMMANDS.filter((other) => other.command === command).map((other) => other.name);
  return [name, ...family].map((one) => COMMANDS.get(one).topic).find(Boolean) ?? capital(command.name);
}

function takes({ type, choices, autocomplete, min_value, max_value }: Option): string {
  if (choices) return choices.map(({ name }) => code(name)).join(', ');
  if (type === OptionType.Integer) return `${min_value.toLocaleString('en')} to ${max_value.toLocaleString('en')}`;
  const kinds = {
    [OptionType.Boolean]: 'True or false',
    [OptionType.User]: 'A user',
    [OptionType.Attachment]: 'A file',
  };
  return kinds[type] ?? (autocomplete ? 'A name' : 'Text');
}

function slashEntry({ name, description, options }: Runnable, who: string): string[] {
  const rows = options.map((option) => [
    option.required ? `**${code(option.name)}**` : code(option.name),
    takes(option),
    option.description,
  ]);
  return [`### ${code(`/${name}`)}`, `${description}. *${who}.*`, ...table(['Option', 'Takes', 'Means'], rows)];
}

function verbEntry(verb: Verb): string[] {
  const help = verb.createHelp();
  const rows = [
    ...verb.registeredArguments.map((argument) => [
      argument.required ? `**${code(argument.name())}**` : code(argument.name()),
      capital(help.argumentDescription(argument)),
    ]),
    ...verb.options.map((option) => [code(option.flags), capital(help.optionDescription(option))]),
  ];
  const heading = `### ${code(`delvepost ${verb.name()}`)}`;
  return [heading, `${capital(verb.description())}.`, ...table(['Argument or option', 'Means'], rows)];
}

test('the command reference is what the definitions give', async () => {
  const who = await whoMayUse();
  const verbs = createProgram().commands;
  const sections = [...new Set([...TOPICS, ...SLASH_COMMANDS.map(sectionOf)])].map((title) => ({
    title,
    commands: SLASH_COMMANDS.filter((command) => sectionOf(command) === title),
  }));
  const index = (title: string, names: string[], prefix = '') => [
    link(title, title),
    names.map((name) => link(code(name), prefix + name)).join(' '),
  ];
  const page = [
    INTRODUCTION,
    ...table(
      ['For', 'Commands'],
      [
        ...sections.map(({ title, commands }) =>
          index(
            title,
            commands.map(({ name }) => `/${name}`),
          ),
        ),
        index(
          'Command line',
          verbs.map((verb) => verb.name()),
          'delvepost ',
        ),
      ],
    ),
    ...sections.flatMap(({ title, commands }) => [
      `## ${title}`,
      ...commands.flatMap((command) => slashEntry(command, who.get(command.name))),
    ]),
    '## Command line',
    '[`delvepost`](hosting.md#other-ways-to-install) exits 0 on success, 1 on a fault in the input and 2 on wrong usage.',
    ...verbs.flatMap(verbEntry),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(packagePath('docs/commands.md'));
});
