import { unlessEmpty } from '../../../codex/adventure-writer/rules.ts';
import { pluralOf } from '../../../codex/entries/plural.ts';
import type { Ability, Entry, Rules } from '../../../rules/catalogue/entry.ts';
import { type Item, type ItemKind, qualitySchema } from '../../../rules/catalogue/item.ts';
import type { MonsterAttack, MonsterTemplate } from '../../../rules/catalogue/monster.ts';
import { fold, toId } from '../../../rules/names.ts';
import { asName, asNotes } from '../../words.ts';
import type { AttackSpec, ItemSpec, MonsterSpec } from './entry-schema.ts';

const ITEM_KINDS: readonly ItemKind[] = ['weapon', 'armour', 'ammunition'];

/** It answers to its old id too, which is what the author's notes will call it. */
function entryOf(name: string, oldId: string): Entry & { plural: string } {
  const aliases = toId(oldId) === toId(name) ? [] : [fold(oldId)].filter(Boolean);
  return { id: toId(name), name, plural: pluralOf(name), aliases, description: '', abilities: [] };
}

/** Words that can stand in a stat line, where figures, brackets, commas and “or” all mean something. */
function bare(words: string | null | undefined): string {
  return (words ?? '')
    .replace(/[^\p{L}'’-]+/gu, ' ')
    .replace(/\bor\b/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** It has no cost, or the shop would sell the idol that the party is sent to find. */
export function itemOf(spec: Partial<ItemSpec> & { id: string }, name: string): Item {
  const { damage, qualities = [], missile_ranges: ranges } = spec.combat ?? spec;
  const kind = spec.ac_bonus ? 'shield' : (ITEM_KINDS.find((one) => one === spec.item_type) ?? 'gear');
  const written = [...qualities, spec.material ?? ''].map(toId);
  return {
    ...entryOf(name, spec.id),
    kind,
    magic: false,
    bundle: spec.lot_size || 1,
    weight: spec.weight_coins ?? 0,
    damage: damage ?? undefined,
    qualities: qualitySchema.options.filter((quality) => written.includes(quality)),
    ranges: ranges ? [ranges.short.max_feet, ranges.medium.max_feet, ranges.long.max_feet] : undefined,
    ammunition: [],
    ac: spec.ac ?? undefined,
    bases: [],
    usableBy: 'anyone',
  };
}

export function monsterOf(spec: MonsterSpec, name: string): MonsterTemplate {
  const { hit_dice: hitDice, number_appearing: appearing, treasure } = spec;
  const number = ({ dice, fixed }: typeof appearing.lair): string | null => dice ?? fixed?.toString() ?? null;
  return {
    ...entryOf(name, spec.id),
    description: asNotes(spec.intro) ?? '',
    rules: defencesOf(spec),
    abilities: spec.abilities.map(abilityOf),
    ac: spec.attack_roll_required === false ? null : (spec.ac ?? null),
    acAlternates: spec.ac_alternates.map(({ ac, condition }) => ({ ac, when: bare(condition) })),
    hitDice: {
      count: hitDice.count ?? 0,
      die: hitDice.die ?? 8,
      modifier: hitDice.modifier ?? 0,
      asterisks: hitDice.asterisks ?? 0,
      averageHp: hitDice.average_hp ?? undefined,
      fixedHp: hitDice.fixed_hp ?? undefined,
    },
    attacks: spec.attacks.map(({ attacks }) => attacks.map(attackOf)).filter((routine) => routine.length > 0),
    thac0: spec.thac0,
    movement: spec.movement.map((way) => ({
      perTurn: way.rate_feet,
      perRound: way.encounter_rate_feet,
      mode: bare(way.descriptor),
    })),
    saves: spec.saves.values,
    saveAs: spec.saves.save_as?.replace(/[()[\]\s]+/g, ' ').trim() ?? '',
    morale: spec.morale ?? null,
    moraleAlternates: spec.morale_alternates.map(({ score, condition }) => ({ score, when: bare(condition) })),
    alignment: { options: spec.alignment.options, usual: spec.alignment.usual ?? undefined },
    xp: spec.xp,
    xpNotes: spec.xp_notes.map(({ role, xp }) => ({ role: bare(role) || 'other', xp })),
    numberAppearing: { dungeon: number(appearing.dungeon), lair: number(appearing.lair) },
    treasure: {
      letters: treasure?.letters ?? [],
      bracketed: treasure?.parenthetical ?? [],
      extraGp: treasure?.extra_gp ?? 0,
      multiplier: treasure?.multiplier ?? 1,
      special: treasure?.special.map(bare) ?? [],
      seeBelow: treasure?.see_below ?? false,
    },
    categories: spec.categories.map(toId),
  };
}

function attackOf(spec: AttackSpec): MonsterAttack {
  const [damage, ...damageOptions] = [spec.damage ?? spec.fixed_damage ?? [], spec.fixed_damage_options]
    .flat()
    .map(String);
  return {
    count: String(spec.count ?? 1),
    name: bare(spec.name) || 'attack',
    damage,
    damageOptions,
    byWeapon: spec.by_weapon ?? false,
    weaponModifier: spec.by_weapon_modifier ?? 0,
    effects: spec.effects.map(bare).filter(Boolean),
  };
}

function abilityOf({ name, prose }: MonsterSpec['abilities'][number]): Ability {
  return {
    name: asName(name) ?? 'Ability',
    text: asNotes(prose) ?? '',
    rules: { referee: 'It was imported as text.' },
  };
}

function defencesOf({ defenses }: MonsterSpec): Rules | undefined {
  if (!defenses) return undefined;
  const { harmed_only_by: harmedOnlyBy, condition_immunities: immunities } = defenses;
  const reductions = defenses.reductions.map(({ keys, divisor }) => ({
    ...(keys.length > 0 && { keys }),
    divisor: divisor ?? 2,
  }));
  const energy = Object.entries(defenses.energy ?? {}).map(([element, { immunity, auto_save_magical }]) => [
    element,
    { immunity, autoSave: auto_save_magical ?? false },
  ]);
  const defences = {
    ...(harmedOnlyBy.length > 0 && { harmedOnlyBy }),
    ...(reductions.length > 0 && { reductions }),
    ...(energy.length > 0 && { energy: Object.fromEntries(energy) }),
  };
  return { defences: unlessEmpty(defences), immuneTo: unlessEmpty(immunities.map(toId)) };
}
