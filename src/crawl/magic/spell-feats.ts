import { removeStack, type Stack } from '../../rules/belongings.ts';
import type { Spell } from '../../rules/catalogue/spell.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Character, Creature } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { hitDiceOf } from '../stats.ts';
import { does, type Usage } from '../vocabulary/core/feats.ts';
import type { Feat } from './feat.ts';

export function usagesOf(spell: Spell, reversed?: boolean): readonly Usage[] {
  return (reversed && spell.reversed ? does.in(spell.reversed.rules) : does.of(spell)) ?? [];
}

function spellFeat(spell: Spell, reversed: boolean, key: string, casterLevel: number, spend: () => void): Feat {
  const form = reversed ? spell.reversed : undefined;
  return {
    key,
    kind: 'spell',
    name: form?.name ?? spell.name,
    source: spell.id,
    text: form?.text ?? spell.description,
    usages: usagesOf(spell, reversed),
    terms: {},
    casterLevel,
    spellLevel: spell.level,
    spend,
  };
}

/** A cleric chooses a spell's form while casting it, and anyone else when memorising it. */
export function memorisedSpells(play: Play, caster: Creature): Feat[] {
  const feats: Feat[] = [];
  const { memorised = [] } = caster;
  const divine = caster.kind === 'character' && featuresOf(play.catalogue, caster).casts?.magic === 'divine';
  const casterLevel = Math.max(1, hitDiceOf(play, caster).count);
  for (const slot of memorised) {
    const spell = play.catalogue.spells.find(slot.spell);
    if (!spell) continue;
    const spend = (): void => void memorised.splice(memorised.indexOf(slot), 1);
    for (const reversed of divine && spell.reversed ? [false, true] : [slot.reversed ?? false]) {
      const key = `spell:${spell.id}${reversed ? ':reversed' : ''}`;
      if (!feats.some((feat) => feat.key === key)) feats.push(spellFeat(spell, reversed, key, casterLevel, spend));
    }
  }
  return feats;
}

/** The lowest level at which any class on its lists could cast a spell. */
function lowestCaster(play: Play, { classes, level }: Spell): number {
  const firsts = classes.map(
    (id) => play.catalogue.classes.find(id)?.levels.findIndex(({ spellSlots }) => spellSlots[level - 1]) ?? -1,
  );
  return Math.min(...firsts.filter((index) => index >= 0).map((index) => index + 1), Math.max(1, level * 2));
}

/** The spells on a scroll or in a ring. A scroll crumbles with its last. */
export function storedSpells(play: Play, owner: Character, stack: Stack): Feat[] {
  const { spells = [] } = stack;
  return [...new Set(spells)].flatMap((id) => {
    const spell = play.catalogue.spells.find(id);
    if (!spell) return [];
    const spend = (): void => {
      spells.splice(spells.indexOf(id), 1);
      if (spells.length === 0 && play.catalogue.items.get(stack.item).kind === 'scroll')
        removeStack(owner.items, stack);
    };
    return { ...spellFeat(spell, false, `stored:${stack.item}:${id}`, lowestCaster(play, spell), spend), stack };
  });
}
