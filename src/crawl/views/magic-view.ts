import { powerChoices, spellChoices, usableChoices } from '../magic/choose-feat.ts';
import type { Feat } from '../magic/feat.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';

function needsNoFoe({ usages }: Feat): boolean {
  return usages.some(({ aim }) => aim !== 'foe');
}

/** The magic that someone could work with no enemy to aim it at. A mystery always counts, whatever it is. */
export function quietMagic(play: Play): ('cast' | 'use')[] {
  const able = ableCharacters(play);
  const casts = able.some((one) => spellChoices(play, one).some(({ value }) => needsNoFoe(value)));
  const uses = able.some((one) =>
    usableChoices(play, one).some(
      ({ value: stack }) => stack.unidentified || powerChoices(play, one, stack).some(({ value }) => needsNoFoe(value)),
    ),
  );
  return [...(casts ? ['cast' as const] : []), ...(uses ? ['use' as const] : [])];
}
