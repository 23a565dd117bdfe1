import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { SETTING_NAMES } from '../../src/cli/settings.ts';
import { findRunnable, parseCommandLine } from '../../src/sandbox/client/command-line.ts';
import { optionValue } from '../../src/sandbox/client/option-values.ts';
import type { Resolver } from '../../src/sandbox/client/resolver.ts';
import { PAGES, readPage } from './pages.ts';
import { checkNpmScript } from './runners/shell.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';

/** They only look like slash commands. */
const NOT_COMMANDS = /^\/(\S*\/|$|data$|health$|command …)/;

const anything = { user: String, file: String, mentions: String } as unknown as Resolver;
const VERBS = createProgram().commands;

/** `<x>` is a required option and `[x]` an optional one. Prose may leave an option, or its value, out. */
function checkSlashCommand(span: string): void {
  if (SLASH_COMMANDS.some(({ command }) => span === `/${command.name}`)) return;
  const placeholder = / ([<[])(\w+)[>\]]/g;
  for (const [, bracket, name] of span.matchAll(placeholder)) {
    const option = findRunnable(SLASH_COMMANDS, span)?.options.find((candidate) => candidate.name === name);
    if (!option || !!option.required !== (bracket === '<')) throw new Error(`It takes no ${bracket}${name}.`);
  }
  for (const { option, text } of parseCommandLine(SLASH_COMMANDS, span.replace(placeholder, '')).values)
    if (text) optionValue(option, text, anything);
}

/** `referee:bot`, with its command left to the sentence. */
function checkLoneOption(span: string): void {
  const [name, value] = span.split(':');
  const takers = SLASH_COMMANDS.flatMap(({ options }) => options).filter((option) => option.name === name);
  const allows = ({ type, choices }: (typeof takers)[number]) =>
    type === OptionType.Boolean ? /^(true|false)$/i.test(value) : !choices || choices.some((c) => c.value === value);
  if (takers.length > 0 && !takers.some(allows)) throw new Error(`No ${name} option takes ${value}.`);
}

function checkVerb(span: string): void {
  const [, name, ...words] = span.split(' ');
  const verb = VERBS.find((candidate) => candidate.name() === name);
  if (!verb) throw new Error('There is no such verb.');
  for (const flag of words.join(' ').match(/--[\w-]+/g) ?? [])
    if (flag !== '--help' && !verb.options.some(({ long }) => long === flag)) throw new Error(`It has no ${flag}.`);
}

function faultIn(span: string): string | undefined {
  try {
    if (span.startsWith('/') && !NOT_COMMANDS.test(span)) checkSlashCommand(span);
    else if (/^delvepost [a-z]/.test(span)) checkVerb(span);
    else if (span.startsWith('npm run ')) checkNpmScript(span);
    else if (/^\w+:\w+$/.test(span)) checkLoneOption(span);
  } catch (error) {
    return error.message;
  }
}

test('every command in running text fits the definitions', () => {
  const faults = PAGES.flatMap(({ path, spans }) =>
    spans.filter(faultIn).map((span) => `${path}: ${span}: ${faultIn(span)}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  '/fly north',
  '/ref smite',
  '/join clas:elf',
  '/game start referee:nobody',
  '/stock level 0',
  '/attack [target]',
  '/go <whither>',
  'referee:nobody',
  'delvepost fly',
  'delvepost check --yaml',
  'npm run fly',
])('%s would be caught', (span) => {
  expect(faultIn(span)).toBeDefined();
});

test("the hosts' page has every setting", () => {
  const { spans } = readPage('docs/hosting.md');
  expect(SETTING_NAMES.filter((name) => !spans.includes(name))).toEqual([]);
});
