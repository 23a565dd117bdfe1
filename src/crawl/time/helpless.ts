import { HELPLESS_KINDS } from '../../rules/effects.ts';
import { TURN } from '../../rules/time.ts';
import { startBattle } from '../battle/fight.ts';
import { slay } from '../battle/harm.ts';
import { checkWipe } from '../encounter/end.ts';
import { isPeaceful } from '../encounter/stance.ts';
import { ableCharacters, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { advanceClock } from './clock.ts';
import { spendTurn } from './turns.ts';

function willAnyoneStir(play: Play): boolean {
  const isLaidLowForGood = (id: string): boolean =>
    play.game.effects.some(({ on, kind, until }) => on === id && HELPLESS_KINDS.has(kind) && until === undefined);
  return livingCharacters(play).some(({ id }) => !isLaidLowForGood(id));
}

/**
 * A party of which nobody can move lies there until someone can, or until something finds it.
 * If none ever will and there is no referee to help, that is its end. Gives false if there was nothing to wait out.
 */
export function lieHelpless(play: Play, refereed: boolean): boolean {
  const { game } = play;
  if (ableCharacters(play).length > 0) return false;
  const living = livingCharacters(play);
  if (living.length === 0) return false;
  if (!willAnyoneStir(play)) {
    if (refereed) return false;
    for (const character of living) slay(play, character, { keys: [] });
    return checkWipe(play);
  }
  const isThreatened = (): boolean => !!game.encounter && !isPeaceful(game.encounter);
  while (ableCharacters(play).length === 0 && willAnyoneStir(play) && !isThreatened()) {
    if (game.position) spendTurn(play);
    else advanceClock(play, TURN);
  }
  if (game.encounter && isThreatened() && ableCharacters(play).length === 0) startBattle(game.encounter);
  return true;
}
