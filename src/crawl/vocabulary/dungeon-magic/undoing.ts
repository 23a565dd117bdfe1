import { z } from 'zod';
import { changeDoor } from '../../explore/door-state.ts';
import { doorsHere } from '../../explore/exits.ts';
import { sealOn } from '../../explore/seals.ts';
import { defineStep } from '../../powers/define.ts';
import { gloomHere } from '../../time/light.ts';
import { withstands } from '../enchantments/remedies.ts';
import { isSpellLight, liftGloom, quench } from './light.ts';

/** Ends the spells on the place itself, at the odds of `dispel`: its seals and darkness, or failing those, its light. */
export const dispelPlace = defineStep(
  'dispelPlace',
  () => z.literal(true),
  (casting) => {
    const { play } = casting;
    const sealed = (play.game.position ? doorsHere(play) : []).filter(({ value }) => sealOn(play, value.doorway));
    for (const { label, value } of sealed) {
      if (withstands(casting, { casterLevel: sealOn(play, value.doorway)?.level })) continue;
      changeDoor(play, value.doorway.key).seal = undefined;
      play.tell({ type: 'unsealed', what: label });
    }
    const gloom = gloomHere(play);
    if (gloom && !withstands(casting, gloom)) liftGloom(play);
    if (!gloom && sealed.length === 0) quench(play, (effect) => isSpellLight(effect) && !withstands(casting, effect));
  },
);
