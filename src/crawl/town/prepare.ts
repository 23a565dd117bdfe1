import type { Spell } from '../../rules/catalogue/spell.ts';
import { classLevel, featuresOf } from '../../rules/characters/class-level.ts';
import { fillSlots, memorisePrepared, spellList, withinSlots } from '../../rules/characters/spells.ts';
import type { Character, Memorised } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { named } from '../named.ts';
import { maker } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { requireTown } from './dealings.ts';

const SPELL = { what: 'spell to prepare', option: 'spells' };

export function spellName({ catalogue }: Play, { spell, reversed }: Memorised): string {
  const entry = catalogue.spells.get(spell);
  return (reversed && entry.reversed?.name) || entry.name;
}

export function levelOfSpell({ catalogue }: Play, { spell }: Memorised): number {
  return catalogue.spells.get(spell).level;
}

/** An arcane caster settles on a form when memorising. A divine one chooses when casting, so has one entry for both. */
export function preparable(play: Play, caster: Character, level?: number): Choice<Memorised>[] {
  const arcane = featuresOf(play.catalogue, caster).casts?.magic === 'arcane';
  return spellList(play.catalogue, caster)
    .filter((spell) => level === undefined || spell.level === level)
    .flatMap(({ id, name, aliases, reversed }): Choice<Memorised>[] => {
      const usual = { label: name, aliases, value: { spell: id } };
      if (!reversed) return [usual];
      if (!arcane) return [{ ...usual, aliases: [...aliases, reversed.name] }];
      return [usual, { label: reversed.name, value: { spell: id, reversed: true } }];
    });
}

export function requireSpells(play: Play, caster: Character): void {
  if (spellList(play.catalogue, caster).length === 0) throw new Refusal({ code: 'no-spells', name: caster.name });
}

export function hasSpentSpells({ prepared, memorised }: Character): boolean {
  return memorised.length < prepared.length;
}

/** Until a spell is cast, the morning's choice stays open: all day in town, and in the dungeon until time passes. */
export function mayChangeMind({ game }: Play, caster: Character): boolean {
  return !hasSpentSpells(caster) && !game.encounter && (!game.position || game.town.wokeAt === game.clock);
}

/** Those named come first, and yesterday's fill whatever slots are left. */
function withNamed(play: Play, caster: Character, typed: string): Memorised[] {
  const choices = preparable(play, caster);
  // Some names have a comma in them.
  const names = choices.some(({ label }) => label === typed) ? [typed] : typed.split(/[,;]/);
  const wanted = names.filter((name) => name.trim()).map((name) => ({ ...choose(SPELL, name.trim(), choices) }));
  const fitting = withinSlots(play.catalogue, caster, wanted);
  const extra = wanted.find((spell) => !fitting.includes(spell));
  if (extra) {
    const level = levelOfSpell(play, extra);
    const slots = classLevel(play.catalogue, caster).spellSlots[level - 1] ?? 0;
    throw new Refusal({ code: 'too-many-spells', level, slots });
  }
  const isNamed = (old: Memorised): boolean => wanted.some((one) => spellName(play, one) === spellName(play, old));
  const yesterdays = caster.prepared.toSorted((a, b) => Number(isNamed(a)) - Number(isNamed(b)));
  return withinSlots(play.catalogue, caster, [...wanted, ...yesterdays]);
}

function withReplaced(play: Play, caster: Character, slot: number, typed: string): Memorised[] {
  const old = caster.prepared[slot - 1];
  if (!old) return withNamed(play, caster, typed);
  return caster.prepared.with(slot - 1, choose(SPELL, typed, preparable(play, caster, levelOfSpell(play, old))));
}

/** Sets the spells that a caster wakes with: a list of them, or the one in a numbered slot. */
export function prepare(play: Play, caster: Character, { spells, slot }: { spells: string; slot?: number }): void {
  const now = mayChangeMind(play, caster);
  caster.prepared = slot ? withReplaced(play, caster, slot, spells) : withNamed(play, caster, spells);
  fillSlots(maker(play, 'town'), caster);
  if (now) memorisePrepared(caster);
  const names = caster.prepared.map((spell) => spellName(play, spell));
  play.tell({ type: 'prepared', who: named(caster), spells: names, now }, 'actor');
}

/** The spells that a mentor would teach in place of one that was rolled on gaining a level. */
export function lessonChoices(play: Play, caster: Character): Choice<{ spell: Spell; instead: Spell }>[] {
  const { catalogue, game } = play;
  const list = featuresOf(catalogue, caster).casts?.list ?? '';
  const rolled = game.town.lessons.filter(({ character }) => character === caster.id);
  const open = rolled.map(({ spell }) => catalogue.spells.get(spell));
  return catalogue.spells.all.flatMap((spell) => {
    const instead = open.find(({ level }) => level === spell.level);
    if (!instead || !spell.classes.includes(list) || caster.spellBook.includes(spell.id)) return [];
    return { label: spell.name, aliases: spell.aliases, value: { spell, instead } };
  });
}

export function learn(play: Play, caster: Character, options: { learn: string }): void {
  requireTown(play);
  const { town } = play.game;
  const choices = lessonChoices(play, caster);
  if (choices.length === 0) throw new Refusal({ code: 'no-lesson', name: caster.name });
  const { spell, instead } = choose({ what: 'spell to learn', option: 'learn' }, options.learn, choices);
  const swap = (old: Memorised): Memorised => (old.spell === instead.id ? { spell: spell.id } : old);
  caster.spellBook = caster.spellBook.map((id) => (id === instead.id ? spell.id : id));
  caster.prepared = caster.prepared.map(swap);
  caster.memorised = caster.memorised.map(swap);
  town.lessons = town.lessons.filter((lesson) => lesson.character !== caster.id || lesson.spell !== instead.id);
  play.tell({ type: 'spell-learned', who: named(caster), spell: spell.name, instead: instead.name });
}
