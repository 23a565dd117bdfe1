import { maker } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { enlist, takePlace } from '../crawl/roster.ts';
import { entrances, setOut } from '../crawl/town/set-out.ts';
import { gainLevel } from '../rules/characters/advance.ts';
import { outfit } from '../rules/characters/outfit.ts';
import { meetsRequirements, rollScores } from '../rules/characters/scores.ts';
import { memorisePrepared } from '../rules/characters/spells.ts';
import type { Character } from '../rules/creature.ts';
import type { Sitting } from './sitting.ts';

export interface ReadyParty {
  /** Whoever starts the game plays the first. */
  classes: string[];
  level: number;
}

/** The most that a beginner can roll. Nobody lives to gain a level and still goes without armour. */
const VETERANS_GOLD = 180;

function veteran(play: Play, classId: string, level: number): Character {
  const scores = rollScores(play.dice.stream('creation'));
  if (!meetsRequirements(play.catalogue.classes.get(classId), scores)) return veteran(play, classId, level);
  // Unannounced, since the party is introduced all at once.
  const character = enlist({ ...play, tell: () => {} }, { classId, scores });
  while (character.level < level) gainLevel(maker(play, 'creation'), character);
  if (level > 1) {
    outfit(play.catalogue, character, VETERANS_GOLD);
    takePlace(play, character);
  }
  memorisePrepared(character);
  return character;
}

/** Rolls a party and takes it to the dungeon's entrance. */
export function seatReadyParty({ table, play, user }: Sitting, { classes, level }: ReadyParty): void {
  const party = classes.map((classId) => veteran(play, classId, level));
  table.seats[user] = { character: party[0]?.id };
  const members = party.map(({ name, classId, hp }) => ({
    name,
    className: play.catalogue.classes.get(classId).name,
    hp,
  }));
  play.tell({ type: 'party-ready', level, members });
  const [entrance] = entrances(play);
  if (entrance) setOut(play, entrance.value);
}
