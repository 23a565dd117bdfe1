import { attach } from '../attach.ts';
import { onDeadline, pause, resume } from '../deadlines.ts';
import type { Handlers } from '../roles.ts';
import { noteExport } from '../seeds.ts';
import { changeSettings } from '../settings.ts';
import { endGame } from '../start.ts';

export const gameCommands = {
  settings: { run: changeSettings, whilePaused: true, survivesUndo: true },
  pause: { run: pause, survivesUndo: true },
  resume: { run: resume, whilePaused: true, survivesUndo: true },
  deadline: { run: onDeadline, whilePaused: true },
  export: { run: noteExport, whilePaused: true, survivesUndo: true },
  attach: { run: attach, whilePaused: true, survivesUndo: true },
  end: { run: endGame, whilePaused: true },
} satisfies Handlers;
