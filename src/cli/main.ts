#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../input-error.ts';
import { createProgram } from './program.ts';

const FAULT_IN_INPUT = 1;
const WRONG_USAGE = 2;

try {
  await createProgram().parseAsync();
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
