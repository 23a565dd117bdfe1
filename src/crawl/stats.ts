import { type D20Roll, saveRoll } from '../rules/attack-roll.ts';
import type { Save, Saves } from '../rules/catalogue/entry.ts';
import type { HitDice, MonsterTemplate } from '../rules/catalogue/monster.ts';
import { classLevel, featuresOf } from '../rules/characters/class-level.ts';
import { baseOf } from '../rules/characters/gear.ts';
import { speedUnderLoad, UNARMOURED_AC } from '../rules/characters/load.ts';
import { modifiers } from '../rules/characters/scores.ts';
import type { Character, Creature, Monster } from '../rules/creature.ts';
import { remember } from '../rules/remember.ts';
import { savesForHitDice, thac0ForHitDice, xpForHitDice } from '../rules/tables/hit-dice.ts';
import type { Play, Situation } from './play.ts';
import { adjusted, bonusTo, powersOf } from './powers/powers-of.ts';

// Characters and monsters answer the same questions here, so that no rule need ask which it has.

export function templateOf(play: Play, monster: Monster): MonsterTemplate {
  return play.catalogue.monsters.get(monster.template);
}

export function hitDiceOf(play: Play, creature: Creature): HitDice {
  if (creature.kind === 'character') return { count: creature.level, die: 8, modifier: 0, asterisks: 0 };
  const { hitDice } = creature.rank ?? templateOf(play, creature);
  return creature.drainedHitDice ? { ...hitDice, count: hitDice.count - creature.drainedHitDice } : hitDice;
}

export function isA(play: Play, creature: Creature, category: string): boolean {
  if (creature.kind === 'monster') return templateOf(play, creature).categories.includes(category);
  if (category === 'spell-user') return featuresOf(play.catalogue, creature).casts !== undefined;
  return category === 'person' || category === 'intelligent';
}

/** A character's ability scores, as magic leaves them. */
export function scoresOf(play: Play, character: Character): Character['scores'] {
  const { scores } = character;
  const str = adjusted(play, character, 'strength', scores.str);
  return str === scores.str ? scores : { ...scores, str };
}

export function thac0Of(play: Play, creature: Creature): number {
  return adjusted(play, creature, 'thac0', ownThac0(play, creature));
}

function ownThac0(play: Play, creature: Creature): number {
  if (creature.kind === 'character') return classLevel(play.catalogue, creature).thac0;
  if (creature.drainedHitDice || creature.rank) return thac0ForHitDice(play.catalogue, hitDiceOf(play, creature));
  return templateOf(play, creature).thac0;
}

export function savesOf(play: Play, creature: Creature): Saves {
  if (creature.kind === 'character') return classLevel(play.catalogue, creature).saves;
  if (creature.drainedHitDice || creature.rank) return savesForHitDice(play.catalogue, hitDiceOf(play, creature).count);
  return templateOf(play, creature).saves;
}

/** Descending. Null for a creature that cannot be missed. */
export function acOf(play: Play, creature: Creature, situation: Situation = {}): number | null {
  if (creature.kind === 'character') return characterAc(play, creature, situation);
  const { ac } = templateOf(play, creature);
  return ac === null ? null : enchantedAc(play, creature, ac, situation);
}

function enchantedAc(play: Play, creature: Creature, plain: number, situation: Situation): number {
  let ac = plain - bonusTo(play, creature, 'ac', situation);
  for (const power of powersOf(play, creature, 'armour')) ac = power.hook(power, ac, situation);
  return ac;
}

export function characterAc(play: Play, character: Character, situation: Situation = {}): number {
  const { catalogue } = play;
  let armour = UNARMOURED_AC;
  let bonus = modifiers(catalogue, character.scores).ac;
  for (const stack of character.items) {
    if (!stack.equipped) continue;
    const item = baseOf(catalogue, stack);
    if (item.kind === 'armour') armour = item.ac ?? armour;
    if (item.kind === 'shield' && !situation.strike?.fromBehind) bonus += 1;
  }
  const nimble = featuresOf(catalogue, character).acBonusAgainstLarge;
  if (nimble && situation.opponent && isA(play, situation.opponent, 'large')) bonus += nimble;
  return enchantedAc(play, character, armour - bonus, situation);
}

/** Feet in a turn of exploring, which is also feet in a round of running. A third of it is the pace of a fight. */
export function speedOf(play: Play, creature: Creature): number {
  const feet =
    creature.kind === 'character'
      ? speedUnderLoad(play.catalogue, play.game.ruleset, creature)
      : landSpeed(templateOf(play, creature));
  return adjusted(play, creature, 'speed', feet);
}

/** A flier takes wing if that is faster. */
const landSpeed = remember(({ movement }: MonsterTemplate): number =>
  Math.max(...movement.filter(({ mode }, index) => index === 0 || mode === 'flying').map(({ perTurn }) => perTurn)),
);

export function xpOf(play: Play, creature: Creature): number {
  if (creature.kind === 'monster') return (creature.rank ?? templateOf(play, creature)).xp;
  const asterisks = creature.prepared.length > 0 ? 1 : 0;
  return xpForHitDice(play.catalogue, { ...hitDiceOf(play, creature), asterisks });
}

/** Gives no roll for a save that cannot fail. */
export function rollSave(
  play: Play,
  creature: Creature,
  situation: Situation & { save: Save },
  modifier = 0,
): D20Roll | undefined {
  const { save, keys } = situation;
  let needs = savesOf(play, creature)[save];
  for (const power of powersOf(play, creature, 'saves')) needs = power.hook(power, needs, situation);
  if (needs <= 0) return undefined;
  const wise = creature.kind === 'character' && keys?.includes('magic') && save !== 'breath';
  const wisdom = wise ? modifiers(play.catalogue, creature.scores).magicSaves : 0;
  return saveRoll(play.dice.stream('saves'), needs, modifier + wisdom + bonusTo(play, creature, 'save', situation));
}
