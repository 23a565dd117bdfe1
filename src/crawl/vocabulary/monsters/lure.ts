import { findEffect, PARTY } from '../../../rules/effects.ts';
import { rollEncounter } from '../../../rules/tables/encounters.ts';
import { reinforce } from '../../encounter/meet.ts';
import { muster, rollDistance } from '../../encounter/muster.ts';
import { sightingsOf } from '../../encounter/sightings.ts';
import { levelOf } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import { defineStep } from '../../powers/define.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { roomForFoes } from './band.ts';

function answer(play: Play): void {
  const { encounter, effects } = play.game;
  const { number, wandering } = levelOf(play);
  if (wandering.inSix === 0 || roomForFoes(play) === 0) return;
  if (encounter?.round) {
    const roster = rollEncounter(play.catalogue, play.dice.stream('wandering'), number, wandering.table);
    const groups = muster(play, roster, rollDistance(play));
    reinforce(play, encounter, groups);
    play.tell({ type: 'met', foes: sightingsOf(play, groups), how: 'wandering' });
  } else if (!findEffect(effects, PARTY, 'lured')) {
    effects.push({ kind: 'lured', on: PARTY, hidden: true });
  }
}

/** Draws wandering monsters to the first target, after any delay. They join a fight, or else come as the turn ends. */
export const lure = defineStep(
  'lure',
  () => durationSchema,
  (casting, delay) => {
    const { play, source, targets } = casting;
    const until = endOf(casting, delay);
    if (!play.game.position || !targets[0]) return;
    if (until === undefined) answer(play);
    else
      play.game.effects.push({
        kind: 'overheard',
        on: targets[0].id,
        source,
        until,
        hidden: true,
        after: [{ lure: {} }],
      });
  },
);
