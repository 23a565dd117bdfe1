import { z } from 'zod';
import { removeStack } from '../../../rules/belongings.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { rollEncounter } from '../../../rules/tables/encounters.ts';
import { DAY } from '../../../rules/time.ts';
import { openEncounter, reinforce, takeStance } from '../../encounter/meet.ts';
import { muster } from '../../encounter/muster.ts';
import { sightingsOf } from '../../encounter/sightings.ts';
import { named } from '../../named.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';
import { hitDiceCost } from '../../powers/match.ts';
import { notify } from '../../powers/powers-of.ts';
import { MELEE } from '../../state/encounter.ts';
import { thingOf } from '../../things/thing.ts';

/** One wandering monster, from the table for the target's level, attacks at arm's length. Nothing comes in town. */
export const waylay = defineStep(
  'waylay',
  () => z.literal(true),
  ({ play, targets: [victim] }) => {
    if (!victim || !play.game.position) return;
    const { monsters, npcParty } = rollEncounter(
      play.catalogue,
      play.dice.stream('wandering'),
      hitDiceCost(play, victim),
    );
    const one = {
      monsters: monsters.slice(0, 1).map(({ monster }) => ({ monster, count: 1 })),
      npcParty: npcParty && { ...npcParty, count: 1 },
    };
    const groups = muster(play, one, MELEE);
    const encounter = play.game.encounter ?? openEncounter(play, [], 'wandering');
    reinforce(play, encounter, groups);
    const surprised = encounter.round === 0 ? 'party' : undefined;
    play.tell({ type: 'met', foes: sightingsOf(play, groups), how: 'wandering', surprised });
    notify(play, groups[0]?.members ?? [], 'met');
    if (!surprised) return;
    takeStance(play, encounter, 'attacking');
    encounter.surprised = surprised;
  },
);

/** One of each character's magic items, at random, is gone. */
export const forfeit = defineStep(
  'forfeit',
  () => z.literal(true),
  ({ play, targets }) => {
    for (const victim of targets.filter(isCharacter)) {
      const magic = victim.items.filter(({ item, stuck }) => !stuck && play.catalogue.items.get(item).magic);
      if (magic.length === 0) continue;
      const lost = removeStack(victim.items, pick(play.dice.stream('combat'), magic), 1);
      play.tell({ type: 'item-vanished', who: named(victim), item: thingOf(play.catalogue, lost).name });
    }
  },
);

/** Rolls each character's first prime requisite afresh, until they are no longer `cursed`. */
export const rerollPrime = defineStep(
  'rerollPrime',
  () => z.literal(true),
  ({ play, source, targets }) => {
    for (const victim of targets.filter(isCharacter)) {
      const [score = 'str'] = play.catalogue.classes.get(victim.classId).primeRequisites;
      const value = roll('3d6', play.dice.stream('combat'));
      const count = victim.scores[score] - value;
      victim.scores[score] = value;
      play.game.effects.push({ kind: 'cursed', on: victim.id, source, count, grants: { givesBack: score } });
      play.tell({ type: 'prime-rerolled', who: named(victim), score, value });
    }
  },
);

/** Healing of any kind does it half as much good. Odd points count on every other day, so that rest still tells. */
export const slowToHeal = defineTrait(
  'slowToHeal',
  () => z.literal(true),
  () => ({
    healed: ({ play }, amount, magical) =>
      magical ? amount / 2 : (amount + (Math.floor(play.game.clock / DAY) % 2)) / 2,
  }),
);
