import type { SheetView } from '../../crawl/views/sheet-view.ts';
import { coinCount } from '../../rules/belongings.ts';
import { MAX_LOAD } from '../../rules/characters/load.ts';
import { headline } from '../../rules/names.ts';
import { type Inline, joined, lines, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Message } from '../message.ts';
import { common, commonSpell, signed, spaced, thing, things } from '../words.ts';
import { bothAcs, bothThac0s, dotted, field, ordinal, savesText, scoresText } from './figures.ts';

function commas(parts: readonly Inline[]): Markdown {
  return joined(parts, ', ');
}

function bonus(amount: number | undefined, what: string): string | undefined {
  return amount ? `${what} ${signed(amount)}` : undefined;
}

function inSix(chances: number | undefined, what: string): string | undefined {
  return chances ? `${what} ${chances} in 6` : undefined;
}

function percent(chance: number | undefined, what: string): string | undefined {
  return chance ? `${what} ${chance}%` : undefined;
}

function fighting({ hp, maxHp, ac, thac0, conditions, saves, modifiers, features }: SheetView): Markdown {
  return lines(
    dotted(md`**HP** ${hp}/${maxHp}`, md`**AC** ${bothAcs(ac)}`, md`**THAC0** ${bothThac0s(thac0)}`),
    field('Now', hp === 0 ? 'dead' : commas(conditions.map(spaced))),
    field('Saves', savesText(saves)),
    field(
      'Modifiers',
      commas([
        bonus(modifiers.melee, 'melee'),
        bonus(modifiers.missile + (features.missileBonus ?? 0), 'missiles'),
        bonus(features.acBonusAgainstLarge, 'AC against large foes'),
        bonus(modifiers.magicSaves, 'saves against magic'),
        bonus(modifiers.reaction, 'reactions'),
      ]),
    ),
  );
}

export function skillsText({ features, modifiers }: SheetView): Markdown {
  const { skills, backstab } = features;
  return commas([
    features.turnUndead && 'turn undead',
    backstab && `backstab ${signed(backstab.bonus)} (damage ×${backstab.multiplier})`,
    percent(skills?.openLocks, 'open locks'),
    percent(skills?.treasureTraps, 'treasure traps'),
    percent(skills?.climb, 'climb'),
    percent(skills?.hide, 'hide'),
    percent(skills?.moveSilently, 'move silently'),
    percent(skills?.pickPockets, 'pick pockets'),
    percent(features.readLanguages, 'read languages'),
    percent(features.arcaneScrolls, 'arcane scrolls'),
    inSix(modifiers.openDoors, 'force doors'),
    inSix(features.listen, 'listen'),
    inSix(features.findSecretDoors, 'secret doors'),
    inSix(features.findRoomTraps, 'room traps'),
    inSix(features.findConstructionTricks, 'stonework'),
    inSix(features.hideIndoors, 'hide'),
    !!features.infravision && `infravision ${features.infravision}'`,
  ]);
}

/** "sleep ×2, light". */
export function tallied(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    const words = commonSpell(name);
    return count > 1 ? `${words} ×${count}` : words;
  });
}

function magic({ spells: { slots, ready, cast, book } }: SheetView): Markdown {
  const daily = slots.map((count, index) => count > 0 && `${count} of ${ordinal(index + 1)} level`);
  return lines(
    field('Spells', commas([...tallied(ready), ...tallied(cast).map((name) => md`~~${name}~~`)])),
    field('Each day', commas(daily)),
    field('Spell book', commas(tallied(book))),
  );
}

export function gearText({ spells = [], ...item }: SheetView['gear'][number]): string {
  const name = item.count === 1 && !item.value ? common(item.name) : thing(item);
  return spells.length > 0 ? `${name} (${tallied(spells).join(', ')})` : name;
}

function belongings({ gear, purse, loot, load, speed }: SheetView): Markdown {
  const listed = (equipped: boolean): Markdown =>
    commas(gear.filter((item) => !!item.equipped === equipped).map(gearText));
  return lines(
    field('Equipped', listed(true)),
    field('Pack', listed(false)),
    field('Purse', md`${purse} gp`, coinCount(loot) > 0 && md`loot: ${things({ coins: loot, items: [] })}`),
    field(
      'Speed',
      `${speed}' a turn, ${Math.floor(speed / 3)}' a round`,
      load !== undefined && md`load ${Math.ceil(load)} of ${MAX_LOAD}`,
    ),
  );
}

function experience({ xp: { total, next, percent: extra }, level }: SheetView): Markdown | undefined {
  const togo = next === undefined ? 'highest level' : md`${Math.max(0, next - total)} to level ${level + 1}`;
  return field('XP', total, togo, extra !== 0 && `earns ${signed(extra)}%`);
}

/** `others` are the characters whose sheets are a tap away. */
export function sheet(view: SheetView, others: readonly string[] = []): Message {
  const { name, className, classId, level, alignment, employer, languages, modifiers } = view;
  const about: Button = {
    label: `About the ${common(className)}`,
    command: 'lookup',
    options: { query: `class:${classId}` },
  };
  return {
    title: name,
    text: paragraphs(
      lines(
        md`${headline(alignment)} ${common(className)}, level ${level}${employer && `, in the pay of ${employer}`}`,
        scoresText(view.scores),
      ),
      fighting(view),
      lines(field('Skills', skillsText(view)), magic(view)),
      belongings(view),
      lines(experience(view), field('Speaks', commas(languages), modifiers.literacy === 'illiterate' && 'cannot read')),
    ),
    tone: 'secret',
    buttons: [about],
    menus: [
      {
        command: 'sheet',
        placeholder: 'Another character',
        fills: 'character',
        entries: others.map((other) => ({ label: other, value: other })),
      },
    ],
  };
}

/** For a player who has just joined. */
export function newSheet(view: SheetView): Message {
  return { ...sheet(view), footer: '/sheet shows this again, and /help says what to do next.' };
}
