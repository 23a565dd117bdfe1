import { hitDiceText, moraleText, noted, speedsText } from '../../codex/figures.ts';
import type { MonsterAttack, MonsterTemplate, TreasureRef } from '../../rules/catalogue/monster.ts';
import { joined, lines, type Markdown, md } from '../markdown.ts';
import { signed, spaced } from '../words.ts';
import { bothAcs, bothThac0s, dotted, field, savesText } from './figures.ts';

function attackText({ count, name, damage, damageOptions, byWeapon, weaponModifier, effects }: MonsterAttack): string {
  const weapon = byWeapon && `by weapon${weaponModifier ? ` ${signed(weaponModifier)}` : ''}`;
  const harm = [damage, ...damageOptions, weapon].filter(Boolean).join(' or ');
  return noted(count === '1' ? name : `${count} × ${name}`, [harm, ...effects.map(spaced)], ' + ');
}

function treasureText({ letters, bracketed, extraGp, multiplier, special, seeBelow }: TreasureRef): string {
  const types = noted(`${letters.join(' + ')}${multiplier > 1 ? ` × ${multiplier}` : ''}`, bracketed).trim();
  const parts = [types, extraGp > 0 && `${extraGp.toLocaleString('en-GB')} gp`, ...special, seeBelow && 'see below'];
  return parts.filter(Boolean).join(' + ') || 'none';
}

export function statBlock(monster: MonsterTemplate): Markdown {
  const { ac, hitDice, alignment, numberAppearing } = monster;
  const otherAcs = monster.acAlternates.map((other) => md`, or ${bothAcs(other.ac)}${other.when && ` ${other.when}`}`);
  const hp = hitDice.count > 0 ? (hitDice.fixedHp ?? hitDice.averageHp) : undefined;
  return lines(
    dotted(
      md`**AC** ${ac === null ? 'always hit' : joined([bothAcs(ac), ...otherAcs], '')}`,
      md`**HD** ${noted(hitDiceText(hitDice), [hp !== undefined && `${hp} hp`])}`,
      md`**THAC0** ${bothThac0s(monster.thac0)}`,
    ),
    field('Attacks', monster.attacks.map((routine) => routine.map(attackText).join(', ')).join('; or ') || 'none'),
    field('Movement', speedsText(monster).join(', ')),
    field('Saves', savesText(monster.saves)),
    field('Morale', moraleText(monster)),
    field('Alignment', noted(alignment.options.join(' or '), [alignment.usual && `usually ${alignment.usual}`])),
    field('XP', monster.xp, ...monster.xpNotes.map(({ role, xp }) => md`${role} ${xp}`)),
    field(
      'Number',
      numberAppearing.dungeon ?? 'varies',
      numberAppearing.lair !== null && numberAppearing.lair !== '0' && `${numberAppearing.lair} in a lair`,
    ),
    field('Treasure', treasureText(monster.treasure)),
  );
}
