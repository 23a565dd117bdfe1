import { rulesBlock } from '../../codex/adventure-writer/rules.ts';
import { grid, heading, inline } from '../../codex/adventure-writer/text.ts';
import { rangesText } from '../../codex/figures.ts';
import { type Armament, figuresOf, type NpcFigures } from '../../codex/npc/figures.ts';
import type { Npc } from '../../codex/npc/interview.ts';
import { ascending } from '../../rules/attack-roll.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { SCORES } from '../../rules/catalogue/entry.ts';
import { levelOf } from '../../rules/characters/class-level.ts';
import { baseOf } from '../../rules/characters/gear.ts';
import { recordOf } from '../../rules/characters/record.ts';
import { headline, toId } from '../../rules/names.ts';
import { list } from '../markdown.ts';
import { ordinal } from '../players/figures.ts';
import { gearText, skillsText, tallied } from '../players/sheet.ts';
import { common, some } from '../words.ts';

const MORALE = 9;
const NOUNS = { female: 'A woman', male: 'A man', 'non-binary': 'A figure' };

type Fields = Record<string, string | number | false | undefined>;

function signed(number: number): string {
  return number < 0 ? String(number) : `+${number}`;
}

function damageOf({ damage, damageBonus }: Armament): string {
  return damageBonus ? damage + signed(damageBonus) : damage;
}

function listOf(fields: Fields, label: (name: string) => string): string {
  const present = Object.entries(fields).filter(([, value]) => value || value === 0);
  return present.map(([name, value]) => `- ${label(name)} ${inline(String(value))}`).join('\n');
}

/** Bold labels are read back as the entry's figures, and italic ones are only for the reader. */
const figures = (fields: Fields): string => listOf(fields, (name) => `**${name}:**`);
const notes = (fields: Fields): string => listOf(fields, (name) => `_${name}:_`);

/** The party is told this on meeting them, so it holds only what can be seen. */
function looks(catalogue: Catalogue, { character, gender = 'non-binary' }: Npc): string {
  const shown = character.items.filter(({ equipped }) => equipped).map((stack) => baseOf(catalogue, stack));
  const armour = shown.find(({ kind }) => kind === 'armour');
  const held = shown.filter(({ kind }) => kind === 'weapon' || kind === 'shield');
  const holding = held.length > 0 ? `, with ${list(held.map((item) => some({ ...item, count: 1 }))).source}` : '';
  return `${NOUNS[gender]} in ${armour ? inline(common(armour.name)) : 'travelling clothes'}${holding}.`;
}

function monsterFields(catalogue: Catalogue, view: NpcFigures): Fields {
  const { ac, thac0, speed, saves, level } = view;
  const characterClass = catalogue.classes.get(view.classId);
  const { count, flat } = levelOf(characterClass, level).hitDice;
  const casts = view.spells.ready.length > 0;
  const attacks = view.weapons.map((weapon) => `1 × ${common(weapon.kind)} (${damageOf(weapon)})`);
  return {
    'Armour class': `${ac} [${ascending(ac)}]`,
    'Hit dice': `${count}d${characterClass.hitDie}${flat ? signed(flat) : ''} (always ${view.maxHp} hp)`,
    Attacks: [...(attacks.length > 0 ? new Set(attacks) : ['1 × fists (1d2)']), ...(casts ? ['1 × spell'] : [])].join(
      ' or ',
    ),
    THAC0: `${thac0} [${signed(ascending(thac0))}]`,
    Movement: `${speed}' (${Math.floor(speed / 3)}')`,
    Saves: `D${saves.death} W${saves.wands} P${saves.paralysis} B${saves.breath} S${saves.spells} (${view.className} ${level})`,
    Morale: MORALE,
    Alignment: headline(view.alignment),
    XP: view.worth.toLocaleString('en-GB'),
    Categories: ['person', 'intelligent', ...(view.features.casts ? ['spell-user'] : [])].join(', '),
  };
}

function weaponText(weapon: Armament): string {
  const ranges = rangesText(weapon);
  return [`${signed(weapon.toHit)} to hit`, `${damageOf(weapon)} damage`, ranges].filter(Boolean).join(', ');
}

function spellNotes(catalogue: Catalogue, { character }: Npc, { spells }: NpcFigures): Fields {
  const levels = character.prepared.map(({ spell }) => catalogue.spells.get(spell).level);
  const ready = spells.slots.map((slots, index) => [
    `${ordinal(index + 1)}-level spells (${slots})`,
    tallied(spells.ready.filter((_, at) => levels[at] === index + 1)).join(', '),
  ]);
  return { ...Object.fromEntries(ready), 'Spell book': tallied(spells.book).join(', ') };
}

function classNotes(catalogue: Catalogue, npc: Npc, view: NpcFigures): Fields {
  const { modifiers, features, xp } = view;
  const gear = (equipped: boolean): string =>
    view.gear
      .filter((item) => !!item.equipped === equipped)
      .map(gearText)
      .join('; ');
  const bonuses = Object.entries({
    'saves against magic': modifiers.magicSaves,
    'AC against large foes': features.acBonusAgainstLarge,
    'individual initiative': modifiers.initiative + (features.initiativeBonus ?? 0),
    reactions: modifiers.reaction,
  }).flatMap(([what, amount]) => (amount ? `${what} ${signed(amount)}` : []));
  return {
    Gender: npc.gender,
    ...Object.fromEntries(view.weapons.map((weapon) => [inline(weapon.name), weaponText(weapon)])),
    Modifiers: bonuses.join(', '),
    Skills: skillsText(view).source,
    ...spellNotes(catalogue, npc, view),
    Equipped: gear(true),
    Carries: gear(false),
    Speaks: view.languages.join(', ') + (modifiers.literacy === 'illiterate' ? '; cannot read' : ''),
    Retainers: `up to ${modifiers.retainers}, with loyalty ${modifiers.loyalty}`,
    Experience: `${xp.total.toLocaleString('en-GB')}${xp.percent ? `, earned at ${signed(xp.percent)}%` : ''}`,
    Role: npc.forHire && 'for hire in town',
  };
}

/** An NPC as a monster entry. Its file's name is its id. */
export function statBlock(catalogue: Catalogue, npc: Npc): { name: string; text: string } {
  const { character, forHire } = npc;
  const view = figuresOf(catalogue, character);
  const parts = [
    heading(1, character.name),
    looks(catalogue, npc),
    figures(monsterFields(catalogue, view)),
    heading(2, `${view.className}, level ${view.level}`),
    grid(
      SCORES.map((score) => score.toUpperCase()),
      [SCORES.map((score) => String(view.scores[score]))],
    ),
    notes(classNotes(catalogue, npc, view)),
    rulesBlock({ character: recordOf(catalogue, character, forHire) }),
  ];
  return { name: `${toId(character.name)}.md`, text: `${parts.join('\n\n')}\n` };
}
