import { z } from 'zod';
import { type Effect, PARTY, removeEffects } from '../../../rules/effects.ts';
import { announcePlace } from '../../explore/arrive.ts';
import { changePlace } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import { defineStep } from '../../powers/define.ts';
import { canSee, gloomHere, keepLit } from '../../time/light.ts';
import { durationSchema, endOf } from '../core/condition.ts';

/** What never ends is undone only by what never ends. */
function outlasts(rival: { until?: number }, until: number | undefined): boolean {
  return rival.until === undefined && until !== undefined;
}

export function isSpellLight({ on, kind }: Effect): boolean {
  return on === PARTY && (kind === 'light' || kind === 'daylight');
}

export function quench(play: Play, test: (effect: Effect) => boolean): boolean {
  if (removeEffects(play.game.effects, test).length === 0) return false;
  play.tell({ type: 'light-changed', change: 'quenched' });
  if (play.game.position) keepLit(play);
  return true;
}

export function liftGloom(play: Play): void {
  changePlace(play).gloom = undefined;
  play.tell({ type: 'light-changed', change: 'lifted' });
}

/** Lights the party's way, or lifts a darkness. A `borne` light stays with its item, and a second use puts it out. */
export const shine = defineStep(
  'shine',
  () => durationSchema.extend({ daylight: z.boolean().default(false), borne: z.boolean().default(false) }),
  (casting, { daylight, borne, ...duration }) => {
    const { play, by, source, casterLevel } = casting;
    const { effects, party, position } = play.game;
    const until = endOf(casting, duration);
    const [gloom, wasBlind] = [gloomHere(play), !canSee(play)];
    if (gloom && !borne) {
      if (outlasts(gloom, until)) return;
      liftGloom(play);
    } else if (by && party.includes(by)) {
      if (borne && quench(play, (effect) => effect.on === by.id && effect.source === source)) return;
      const bearer = borne ? { on: by.id, hidden: true as const, grants: { whileCarried: true } } : { on: PARTY };
      effects.push({ kind: daylight ? 'daylight' : 'light', source, casterLevel, until, ...bearer });
      play.tell({ type: 'light-changed', change: daylight ? 'daylit' : 'lit' });
    }
    if (position && wasBlind && canSee(play)) announcePlace(play, true);
  },
);

/** Puts out the party's light spells or, if it has none, fills the place with darkness. */
export const darken = defineStep(
  'darken',
  () => durationSchema,
  (casting, duration) => {
    const { play } = casting;
    const until = endOf(casting, duration);
    if (quench(play, (effect) => isSpellLight(effect) && !outlasts(effect, until)) || !play.game.position) return;
    const gloom = gloomHere(play);
    if (play.game.effects.some(isSpellLight) || (gloom && outlasts(gloom, until))) return;
    changePlace(play).gloom = { until, casterLevel: casting.casterLevel };
    play.tell({ type: 'light-changed', change: 'darkened' });
  },
);
