import type { Character } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { choose } from '../choose.ts';
import { announcePlace } from '../explore/arrive.ts';
import { positionOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { requireTool } from '../things/tools.ts';
import { burningItem, canSee, flameOf, kindle, kindlings } from './light.ts';
import { spendTime } from './turns.ts';

/** Whatever fuel was left in it is lost, and the party stays dark until someone lights up again. */
function douse(play: Play): void {
  const burning = burningItem(play);
  if (!burning) throw new Refusal({ code: 'too-dark' });
  const flame = flameOf(play);
  removeEffects(play.game.effects, (effect) => effect === flame);
  play.game.habits.light = false;
  play.tell({ type: 'light-out', source: burning.name, doused: true });
}

export function light(play: Play, _actor: Character, { source, out }: { source?: string; out?: boolean }): void {
  positionOf(play);
  if (out) {
    douse(play);
    return;
  }
  const choices = kindlings(play);
  const burning = burningItem(play);
  const kindling =
    source === undefined ? choices[0]?.value : choose({ what: 'light', option: 'source' }, source, choices);
  if (burning && (source === undefined || kindling?.item === burning))
    throw new Refusal({ code: 'already-lit', source: burning.name });
  if (!kindling) throw new Refusal({ code: 'no-light-source' });
  if (!burning) requireTool(play, 'tinder');
  const wasBlind = !canSee(play);
  play.game.habits.light = true;
  kindle(play, kindling);
  if (wasBlind) announcePlace(play, true);
  spendTime(play, 1);
}
