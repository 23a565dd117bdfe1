import { featuresOf } from '../../rules/characters/class-level.ts';
import { type Character, type Creature, isDead, isDown } from '../../rules/creature.ts';
import { foesThreaten } from '../battle/fight.ts';
import { foes, isPressed } from '../battle/ranks.ts';
import { weaponsOf } from '../battle/weapons.ts';
import type { Stance } from '../dungeon/level.ts';
import type { Bait } from '../encounter/events.ts';
import { baitsAtHand } from '../encounter/flee.ts';
import { canReason, fairBribe } from '../encounter/parley.ts';
import { sightingsOf } from '../encounter/sightings.ts';
import { spellChoices, usableChoices } from '../magic/choose-feat.ts';
import { canTurn } from '../magic/turn-undead.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import type { Encounter } from '../state/encounter.ts';
import { isA } from '../stats.ts';
import { partyGold } from '../things/money.ts';
import { thingOf } from '../things/thing.ts';
import { hasFlame } from '../time/light.ts';

/** All that players learn of a foe's hit points. */
type Health = 'unhurt' | 'scratched' | 'wounded' | 'badly wounded' | 'down';

export interface FoeGroupView {
  name: string;
  plural: string;
  distance: number;
  fleeing: boolean;
  members: { name: string; health: Health; conditions: string[] }[];
}

export type Talent = 'cast' | 'use' | 'turn' | 'hide';

export interface EncounterView {
  stance: Stance;
  /** The round being declared, or 0 before any blow. */
  round: number;
  /** Whether any of them is able and willing to fight. */
  threatening: boolean;
  groups: FoeGroupView[];
  baits: Bait[];
  /** Gold that they might take kindly, if the party has that much. */
  bribe?: number;
  /** The party's means of setting fire to a foe. */
  fire: string[];
  /** The orders beyond the usual that someone could give. */
  talents: Talent[];
}

export function conditionsOn(play: Play, { id }: Creature): string[] {
  return [...new Set(play.game.effects.filter(({ on, hidden }) => on === id && !hidden).map(({ kind }) => kind))];
}

function healthOf(creature: Creature): Health {
  const left = creature.hp / creature.maxHp;
  if (isDown(creature)) return 'down';
  return left >= 1 ? 'unhurt' : left > 2 / 3 ? 'scratched' : left > 1 / 3 ? 'wounded' : 'badly wounded';
}

function fireAtHand(play: Play): string[] {
  const weapons = hasFlame(play) ? ableCharacters(play).flatMap((character) => weaponsOf(play, character)) : [];
  const burning = weapons.filter(({ item }) => item.qualities.includes('fire'));
  return [...new Set(burning.map(({ stack }) => thingOf(play.catalogue, stack).name))];
}

function talentsAtHand(play: Play): Talent[] {
  // Which foes are undead is no secret: their names say so.
  const facingUndead = foes(play).some((foe) => isA(play, foe, 'undead'));
  const has: Record<Talent, (character: Character) => boolean> = {
    cast: (character) => spellChoices(play, character).length > 0,
    use: (character) => usableChoices(play, character).length > 0,
    turn: (character) => facingUndead && canTurn(play, character),
    hide: (character) => !!featuresOf(play.catalogue, character).backstab && !isPressed(play, character),
  };
  const able = ableCharacters(play);
  return (['cast', 'use', 'turn', 'hide'] as const).filter((talent) => able.some(has[talent]));
}

export function encounterView(play: Play, encounter: Encounter): EncounterView {
  const bribe = fairBribe(play);
  return {
    stance: encounter.stance,
    round: encounter.round,
    threatening: foesThreaten(play),
    groups: encounter.groups.flatMap((group) =>
      sightingsOf(play, [group]).map(({ name, plural, distance }) => ({
        name,
        plural,
        distance,
        fleeing: group.fleeing === true,
        members: group.members
          .filter((member) => !isDead(member))
          .map((member) => ({ name: member.name, health: healthOf(member), conditions: conditionsOn(play, member) })),
      })),
    ),
    baits: baitsAtHand(play),
    bribe: canReason(play) && partyGold(play) >= bribe ? bribe : undefined,
    fire: fireAtHand(play),
    talents: talentsAtHand(play),
  };
}
