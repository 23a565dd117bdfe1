import { definitions } from '../../commands/kit/registry.ts';
import { runnables } from '../../src/sandbox/client/command-line.ts';
import type { Command } from '../../src/sandbox/discord/schemas/commands.ts';

/** Each command and subcommand, as Discord is told of it. */
export const SLASH_COMMANDS = runnables(definitions() as Command[]).sort((a, b) => a.name.localeCompare(b.name));
