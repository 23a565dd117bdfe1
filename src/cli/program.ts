import { Command } from 'commander';
import * as backup from './backup.ts';
import * as check from './check.ts';
import * as codex from './codex.ts';
import * as importing from './import.ts';
import * as npc from './npc.ts';
import * as play from './play.ts';
import * as sandbox from './sandbox.ts';
import * as simulate from './simulate.ts';
import * as site from './site.ts';
import * as start from './start.ts';
import * as verify from './verify.ts';

/** The command line with all its verbs. Wrong usage throws a `CommanderError`, and never exits. */
export function createProgram(): Command {
  const program = new Command('delvepost')
    .description('A Discord bot that referees B/X dungeon crawls for groups who play by post.')
    .showHelpAfterError()
    .exitOverride();
  for (const verb of [start, backup, sandbox, play, check, importing, codex, site, npc, simulate, verify])
    verb.register(program);
  return program;
}
