import { numbered } from '../../crawl/choose.ts';
import { does } from '../../crawl/vocabulary/core/feats.ts';
import type { Rules } from '../../rules/catalogue/entry.ts';
import type { Spell } from '../../rules/catalogue/spell.ts';
import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Maker } from '../../rules/characters/maker.ts';
import { preferring } from '../../rules/characters/preferring.ts';
import { emptySlots, OF_USE } from '../../rules/characters/spells.ts';
import type { Character, Memorised } from '../../rules/creature.ts';
import { pick } from '../../rules/dice/stream.ts';
import { type Asking, ask, type Option } from './question.ts';

function isHostile(rules: Rules | undefined): boolean {
  return does.in(rules)?.some(({ aim, peaceful }) => aim === 'foe' && !peaceful) ?? false;
}

/** A divine caster reverses a spell when casting it, so for them its two names are one option. */
function formsOf(spell: Spell, arcane: boolean): Option<Memorised>[] {
  const { id, name, aliases, reversed } = spell;
  const plain = { label: name, aliases: [id, ...aliases], value: { spell: id } };
  if (!reversed) return [plain];
  if (!arcane) return [{ ...plain, aliases: [...plain.aliases, reversed.name] }];
  return [plain, { label: reversed.name, value: { spell: id, reversed: true } }];
}

/** Asks for a spell for each empty slot. An arcane caster writes it in their book too. */
export function* askSpells({ catalogue, stream }: Maker, npc: Character): Asking<void> {
  const { casts } = featuresOf(catalogue, npc);
  if (!casts) return;
  const arcane = casts.magic === 'arcane';
  const list = catalogue.spells.all.filter(({ classes }) => classes.includes(casts.list));
  const prepared = (): string[] => npc.prepared.map(({ spell }) => spell);

  for (const level of emptySlots(catalogue, npc, prepared())) {
    const fitting = list.filter((spell) => spell.level === level);
    if (fitting.length === 0) continue;
    const forms = list.flatMap((spell) => {
      const barred = `${spell.name} is a level ${spell.level} spell, and this slot is for one of level ${level}.`;
      return formsOf(spell, arcane).map((form) => (spell.level === level ? form : { ...form, barred }));
    });
    const options: Option<Memorised>[] = numbered(forms);

    // Left to itself, the builder makes sure of something to fight with at each level of spell.
    const fights = ({ rules, reversed }: Spell): boolean => isHostile(rules) || (!arcane && isHostile(reversed?.rules));
    const isNew = ({ id }: Spell): boolean => !prepared().includes(id);
    const armed = fitting.some((spell) => !isNew(spell) && fights(spell));
    const { id, name } = pick(
      stream,
      preferring(fitting, ...OF_USE, isNew, (spell) => armed || fights(spell)),
    );
    const suggestion = options.find(({ value }) => value.spell === id)?.label ?? name;

    const prompt = `Which spell of level ${level}?`;
    const chosen = yield* ask({ topic: 'spell', level: npc.level, prompt, options, suggestion });
    npc.prepared.push(chosen);
    if (arcane && !npc.spellBook.includes(chosen.spell)) npc.spellBook.push(chosen.spell);
  }
}
