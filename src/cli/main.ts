#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../input-error.ts';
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

const FAULT_IN_INPUT = 1;
const WRONG_USAGE = 2;

const program = new Command('delvepost')
  .description('A Discord bot that referees B/X dungeon crawls for groups who play by post.')
  .showHelpAfterError()
  .exitOverride();
for (const verb of [start, backup, sandbox, play, check, importing, codex, site, npc, simulate, verify])
  verb.register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = FAULT_IN_INPUT;
  } else {
    throw error;
  }
}
