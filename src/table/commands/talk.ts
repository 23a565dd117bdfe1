import { freeRoll } from '../../crawl/free-roll.ts';
import type { Handlers } from '../roles.ts';
import { characterOf, type Sitting } from '../sitting.ts';
import { narrate, say, whisper } from '../speech.ts';

function roll(sitting: Sitting, { dice, secret }: { dice: string; secret?: boolean }): void {
  const { play } = sitting;
  play.tell(
    freeRoll(dice, play.dice.stream(secret ? 'secret' : 'free'), characterOf(sitting)),
    secret ? 'actor' : 'everyone',
  );
}

export const talkCommands = {
  roll: { run: roll, whilePaused: true, survivesUndo: true },
  say: { run: say, whilePaused: true, survivesUndo: true },
  whisper: { run: whisper, survivesUndo: true },
  narrate: { run: narrate },
} satisfies Handlers;
