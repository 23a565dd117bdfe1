import { memorisePrepared } from '../../rules/characters/spells.ts';
import type { Character } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { DAY } from '../../rules/time.ts';
import { heal } from '../battle/harm.ts';
import { named } from '../named.ts';
import { ableCharacters, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { hasCondition } from '../powers/conditions.ts';
import { hasSpentSpells, spellName } from './prepare.ts';

/** Those whom rest would mend, sooner or later. */
export function invalids(play: Play): Character[] {
  return livingCharacters(play).filter(
    (one) => (one.hp < one.maxHp || hasCondition(play, one, 'convalescent')) && !hasCondition(play, one, 'petrified'),
  );
}

export function wantsSleep(play: Play): boolean {
  return ableCharacters(play).some(hasSpentSpells);
}

export function wantsRest(play: Play): boolean {
  return invalids(play).length > 0 || wantsSleep(play) || play.game.effects.some(({ kind }) => kind === 'weary');
}

/** What a full day of rest mends, added to a tally by character. */
export function mend(play: Play, patients: readonly Character[], tally: Map<Character, number>): void {
  for (const patient of patients) {
    const hp = heal(play, patient, roll('1d3', play.dice.stream('town')), false);
    if (hp > 0) tally.set(patient, (tally.get(patient) ?? 0) + hp);
  }
}

/** After unbroken sleep, and once in a day, casters memorise what they have prepared. */
export function wake(play: Play): void {
  const { town, clock } = play.game;
  const spells = (list: Character['prepared']): string[] => list.map((spell) => spellName(play, spell));
  const casters = ableCharacters(play).filter(
    ({ prepared, memorised }) => spells(prepared).join() !== spells(memorised).join(),
  );
  if (town.wokeAt !== undefined && Math.floor(town.wokeAt / DAY) === Math.floor(clock / DAY)) {
    if (casters.length > 0) play.tell({ type: 'too-soon-for-spells' });
    return;
  }
  town.wokeAt = clock;
  if (casters.length === 0) return;
  for (const caster of casters) memorisePrepared(caster);
  play.tell({ type: 'memorised', casters: casters.map((one) => ({ who: named(one), spells: spells(one.prepared) })) });
}
