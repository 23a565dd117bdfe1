import type { CharacterClass } from '../../rules/catalogue/character-class.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import type { HitDice, MonsterAttack, MonsterTemplate, TreasureRef } from '../../rules/catalogue/monster.ts';
import { headline } from '../../rules/names.ts';
import { pluralOf } from '../entries/plural.ts';
import { modifierText, moraleText, noted, rangesText, speedsText } from '../figures.ts';
import { unless } from './rules.ts';

/** Bold-labelled fields in plain text. Those with no value are not written. */
export type Figures = Record<string, string | number | undefined>;

export function monsterFigures(monster: MonsterTemplate): Figures {
  const { ac, acAlternates, saves, alignment, numberAppearing } = monster;
  const otherAcs = acAlternates.map((other) => `${other.ac} ${other.when}`);
  return {
    Plural: unless(pluralOf(monster.name), monster.plural),
    Family: monster.family,
    'Armour class': ac === null ? 'No hit roll required' : noted(ac, otherAcs),
    'Hit dice': hitDiceInFull(monster.hitDice),
    Attacks: attacksText(monster.attacks),
    THAC0: monster.thac0,
    Movement: speedsText(monster).join(' / '),
    Saves: `D${saves.death} W${saves.wands} P${saves.paralysis} B${saves.breath} S${saves.spells} (${monster.saveAs})`,
    Morale: moraleText(monster) ?? 'Varies',
    Alignment: noted(alignment.options.map(headline).join(' or '), [alignment.usual && `usually ${alignment.usual}`]),
    XP: noted(
      monster.xp,
      monster.xpNotes.map(({ role, xp }) => `${role}: ${xp}`),
    ),
    'Number appearing': `${numberAppearing.dungeon ?? 'See below'} (${numberAppearing.lair ?? 'see below'})`,
    Treasure: treasureText(monster.treasure),
    Categories: monster.categories.join(', '),
  };
}

export function itemFigures(item: Item): Figures {
  return {
    Plural: unless(pluralOf(item.name), item.plural),
    Kind: headline(item.magic ? `magic ${item.kind}` : item.kind),
    Base: item.bases.join(', '),
    Cost: item.cost === undefined ? undefined : `${item.cost} gp`,
    Bundle: unless(1, item.bundle),
    Weight: item.weight,
    Damage: item.damage,
    Qualities: item.qualities.join(', '),
    Ranges: rangesText(item),
    Ammunition: item.ammunition.join(', '),
    'Armour class': item.ac,
    'Looks like': item.looksLike,
    Charges: item.charges,
    Quantity: item.quantity,
    'Usable by': unless('Anyone', headline(item.usableBy)),
  };
}

export function classFigures({ requirements, armour, weapons, ...rest }: CharacterClass): Figures {
  const allowed = weapons.only?.join(', ') ?? 'Any';
  return {
    Requirements: Object.entries(requirements)
      .map(([score, least]) => `${score.toUpperCase()} ${least}`)
      .join(', '),
    'Prime requisite': rest.primeRequisites.join(', ').toUpperCase(),
    'Hit die': `d${rest.hitDie}`,
    Armour: armour === 'any' ? 'Any' : armour.join(', ') || 'None',
    Weapons: weapons.except.length > 0 ? `${allowed} except ${weapons.except.join(', ')}` : allowed,
    Languages: rest.languages.join(', ') || 'None',
  };
}

/** With the die and the hit points, so that it reads back the same. */
function hitDiceInFull({ count, die, modifier, asterisks, averageHp, fixedHp }: HitDice): string {
  const marks = '*'.repeat(asterisks);
  if (count === 0 && fixedHp) return `${fixedHp} hp${marks}`;
  const dice = count === 1 && die === 4 ? '½' : `${count}${die === 8 ? '' : `d${die}`}`;
  const points = fixedHp ? [`always ${fixedHp} hp`] : averageHp === undefined ? [] : [`${averageHp} hp`];
  return noted(dice + modifierText(modifier) + marks, points);
}

function attacksText(routines: MonsterAttack[][]): string {
  const written = routines.map((routine) => routine.map(attackText).join(', '));
  return written.map((routine) => (written.length > 1 ? `[${routine}]` : routine)).join(' or ') || 'None';
}

function attackText({ count, name, damage, damageOptions, byWeapon, weaponModifier, effects }: MonsterAttack): string {
  const usual = [damage, ...effects.map((effect) => effect.replaceAll('-', ' '))].filter(Boolean).join(' + ');
  const hit = [usual, ...damageOptions, byWeapon && `by weapon${modifierText(weaponModifier)}`]
    .filter(Boolean)
    .join(' or ');
  return noted(`${count} × ${name}`, [hit]);
}

function treasureText({ letters, bracketed, extraGp, multiplier, special, seeBelow }: TreasureRef): string {
  const types = letters.map((letter) => (multiplier > 1 ? `${letter} × ${multiplier}` : letter));
  const carried = [...types, extraGp > 0 && `${extraGp}gp`, ...special, seeBelow && 'see below'].filter(Boolean);
  return noted(carried.join(' + ') || 'None', bracketed);
}
