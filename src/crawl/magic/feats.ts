import { removeStack, type Stack } from '../../rules/belongings.ts';
import type { Ability, Entry } from '../../rules/catalogue/entry.ts';
import type { Character, Creature } from '../../rules/creature.ts';
import { remember } from '../../rules/remember.ts';
import { TURN } from '../../rules/time.ts';
import type { Play } from '../play.ts';
import { hitDiceOf, templateOf } from '../stats.ts';
import { does, use } from '../vocabulary/core/feats.ts';
import { type Feat, usesToday } from './feat.ts';
import { memorisedSpells, storedSpells, usagesOf } from './spell-feats.ts';

/** The caster level of an item that states none. */
const ITEM_LEVEL = 6;

/** The parts of an entry that are used on purpose. */
const activeParts = remember((entry: Entry): Ability[] =>
  [{ name: entry.name, text: entry.description, rules: entry.rules }, ...entry.abilities].filter(
    ({ rules = {} }) => 'does' in rules || 'use' in rules,
  ),
);

function featOf(play: Play, user: Creature, source: string, { name, text, rules }: Ability): Feat {
  const terms = use.in(rules) ?? {};
  const key = `${source}:${name}`;
  const borrowed = terms.spell && usagesOf(play.catalogue.spells.get(terms.spell), terms.reversed);
  const used = usesToday(user, { key });
  const { recharge } = terms;
  const { effects, clock } = play.game;
  const drained =
    !!recharge && effects.filter(({ on, source }) => on === user.id && source === key).length >= recharge.uses;
  return {
    key,
    kind: 'ability',
    name: terms.name ?? name,
    source,
    text,
    usages: does.in(rules) ?? (borrowed || []),
    terms,
    casterLevel: terms.level ?? (terms.spell ? Math.max(1, hitDiceOf(play, user).count) : undefined),
    exhausted: drained || used >= (terms.perDay ?? Number.POSITIVE_INFINITY),
    spend() {
      if (terms.perDay || terms.first) user.uses = { ...user.uses, [key]: used + 1 };
      if (recharge)
        effects.push({
          kind: 'recharging',
          on: user.id,
          source: key,
          hidden: true,
          until: clock + recharge.turns * TURN,
        });
    },
  };
}

/** A monster's special attacks, and whatever the effects on a creature let it do. */
export function abilitiesOf(play: Play, creature: Creature): Feat[] {
  const innate = creature.kind === 'monster' && !creature.plain ? activeParts(templateOf(play, creature)) : [];
  const feats = innate.map((part) =>
    featOf(play, creature, creature.kind === 'monster' ? creature.template : '', part),
  );
  for (const { on, kind, source = kind, grants, casterLevel } of play.game.effects) {
    if (on !== creature.id || !does.in(grants)) continue;
    feats.push({
      ...featOf(play, creature, source, { name: kind.replaceAll('-', ' '), text: '', rules: grants }),
      casterLevel,
    });
  }
  return feats;
}

/** A quick test that rules out ordinary gear. */
export function mayHavePowers(play: Play, { item, spells, powers }: Stack): boolean {
  return spells !== undefined || powers !== undefined || activeParts(play.catalogue.items.get(item)).length > 0;
}

/** An item's powers. One that has spent its last charge has none. */
export function itemPowers(play: Play, owner: Character, stack: Stack): Feat[] {
  const item = play.catalogue.items.get(stack.item);
  const entries = [
    ...(stack.charges === 0 ? [] : [item]),
    ...(stack.powers ?? []).map((id) => play.catalogue.items.get(id)),
  ];
  const parts = entries.flatMap((entry) => activeParts(entry).map((part) => ({ entry, part })));
  return parts.map(({ entry, part }) => {
    const feat = featOf(play, owner, entry.id, part);
    const consumable = item.kind === 'potion' || item.kind === 'scroll';
    const { spends = consumable ? 'item' : 'charge', level = item.magic ? ITEM_LEVEL : undefined } = feat.terms;
    const spend = (): void => {
      feat.spend();
      if (spends === 'item') removeStack(owner.items, stack, 1);
      else if (spends === 'charge' && entry === item && stack.charges) stack.charges--;
    };
    return { ...feat, kind: 'item', casterLevel: level, stack, spend };
  });
}

/** Trying a mystery that does nothing in these hands, which takes as long as one that works. */
export function vainAttempt(stack: Stack): Feat {
  const usages = [{ aim: 'self', keys: [], steps: [] }];
  const terms = { secret: true };
  return {
    key: `vain:${stack.item}`,
    kind: 'item',
    name: '',
    source: stack.item,
    text: '',
    usages,
    terms,
    stack,
    spend() {},
  };
}

export function findFeat(play: Play, user: Creature, key: string): Feat | undefined {
  const isMeant = (feat: Feat): boolean => feat.key === key;
  const own = memorisedSpells(play, user).find(isMeant) ?? abilitiesOf(play, user).find(isMeant);
  if (own || user.kind === 'monster') return own;
  return user.items
    .flatMap((stack) => [...storedSpells(play, user, stack), ...itemPowers(play, user, stack), vainAttempt(stack)])
    .find(isMeant);
}
