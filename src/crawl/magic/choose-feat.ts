import type { Stack } from '../../rules/belongings.ts';
import { answersTo, magicRead } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { foeChoices } from '../battle/give-order.ts';
import type { OrderOf } from '../battle/orders.ts';
import { foes } from '../battle/ranks.ts';
import { askWhich, type Choice, choose, numbered } from '../choose.ts';
import { creatureChoices } from '../party.ts';
import type { Play } from '../play.ts';
import { hindrance } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { stackChoices } from '../things/labels.ts';
import { isMystery } from '../things/thing.ts';
import { isLit } from '../time/light.ts';
import type { Feat } from './feat.ts';
import { abilitiesOf, itemPowers, mayHavePowers } from './feats.ts';
import { ACTIVITIES, featName } from './perform.ts';
import { memorisedSpells, storedSpells } from './spell-feats.ts';

/** Arcane spells on a scroll are for those who know that magic, and divine ones likewise. A ring serves anyone. */
export function canRead(play: Play, reader: Character, stack: Stack): boolean {
  if (play.catalogue.items.get(stack.item).kind !== 'scroll') return true;
  const magic = magicRead(play.catalogue, reader);
  return stack.spells?.some((id) => play.catalogue.spells.find(id)?.school === magic) ?? true;
}

/** From memory first, then from the scrolls and rings that the caster has made out. */
export function spellChoices(play: Play, caster: Character): Choice<Feat>[] {
  const stored = caster.items
    .filter((stack) => stack.spells && !stack.unidentified && canRead(play, caster, stack))
    .flatMap((stack) => storedSpells(play, caster, stack));
  const feats = [...memorisedSpells(play, caster), ...abilitiesOf(play, caster), ...stored];
  const known = new Set(feats.filter(({ stack }) => !stack).map(({ name }) => name));
  return numbered(
    feats.map((feat) => {
      const { name, stack, source, key } = feat;
      const label = stack ? `${name} (${play.catalogue.items.get(stack.item).kind})` : name;
      const aliases = key.endsWith(':reversed') ? [] : [name, ...(play.catalogue.spells.find(source)?.aliases ?? [])];
      return { label, aliases: stack && known.has(name) ? [] : aliases, value: feat };
    }),
  );
}

/** What can be used, and what might be for all the party knows. */
export function usableChoices(play: Play, user: Character): Choice<Stack>[] {
  const usable = user.items.filter((stack) =>
    stack.unidentified
      ? isMystery(play.catalogue, stack)
      : mayHavePowers(play, stack) && powerChoices(play, user, stack).length > 0,
  );
  // Labels are numbered among all that is carried, so that they mean the same in every command.
  return usable.length > 0
    ? stackChoices(play.catalogue, user.items).filter(({ value }) => usable.includes(value))
    : [];
}

export function powerChoices(play: Play, user: Character, stack: Stack): Choice<Feat>[] {
  if (!answersTo(play.catalogue, user, stack) || !canRead(play, user, stack)) return [];
  const feats = [...itemPowers(play, user, stack), ...storedSpells(play, user, stack)];
  return feats.map((feat) => ({ label: feat.name, value: feat }));
}

type Target = { usage: number; target: string };

function knownTargets(play: Play, user: Character, { usages }: Feat): Choice<Target>[] {
  const choices = usages.flatMap(({ aim }, usage) =>
    (play.vocabulary.aims.get(aim)?.choices(play, user) ?? []).map((choice) => ({
      ...choice,
      value: { usage, target: choice.value },
    })),
  );
  return choices.filter(({ label }, index) => choices.findIndex((choice) => choice.label === label) === index);
}

/** A mystery can be tried on anyone, or the choice on offer would give it away. */
export function targetChoices(play: Play, user: Character, feat: Feat | undefined): Choice<Target>[] {
  const known = feat ? knownTargets(play, user, feat) : [];
  if (feat && !feat.stack?.unidentified) return known;
  return [...foeChoices(play), ...creatureChoices(play.game.party)].map((choice) => {
    const { id } = choice.value;
    return { ...choice, value: known.find(({ value }) => value.target === id)?.value ?? { usage: 0, target: id } };
  });
}

export function detailChoices(play: Play, user: Character, { usages, stack }: Feat): Choice<string>[] {
  const aim = stack?.unidentified ? undefined : usages.find((usage) => usage.choose)?.choose;
  if (Array.isArray(aim)) return aim.map((label) => ({ label, value: label }));
  return play.vocabulary.aims.get(aim ?? '')?.choices(play, user) ?? [];
}

function requireFit(play: Play, user: Character, feat: Feat): void {
  const name = featName(play, feat);
  const because = hindrance(play, user, ACTIVITIES[feat.kind]);
  if (because) throw new Refusal({ code: 'cannot-act', name: user.name, because });
  if (feat.exhausted) throw new Refusal({ code: feat.terms.recharge ? 'recharging' : 'used-up-today', name });
  const isScroll = feat.stack && play.catalogue.items.get(feat.stack.item).kind === 'scroll';
  if (isScroll && !isLit(play)) throw new Refusal({ code: 'too-dark-to-read' });
}

/** Whether there is anything here to aim it at. */
export function hasTarget(play: Play, user: Character, feat: Feat): boolean {
  return feat.usages.length === 0 || knownTargets(play, user, feat).length > 0;
}

/** The targets that make a difference: one foe stands for all of its kind. */
function distinctTargets(play: Play, user: Character, feat: Feat): Choice<Target>[] {
  const kinds = new Map(foes(play).map(({ id, template }) => [id, template]));
  const kindOf = ({ value: { target } }: Choice<Target>): string => kinds.get(target) ?? target;
  const targets = knownTargets(play, user, feat);
  return targets.filter((choice) => targets.find((other) => kindOf(other) === kindOf(choice)) === choice);
}

export interface Aiming {
  target?: string;
  choice?: string;
  /** Whatever is left open is asked, where otherwise the likeliest would be meant. */
  ask?: boolean;
}

/** Works out what was typed. */
export function orderFeat(play: Play, user: Character, feat: Feat, typed: Aiming): OrderOf<'feat'> {
  requireFit(play, user, feat);
  const order = { type: 'feat', feat: feat.key, usage: 0 } as const;
  if (feat.usages.length === 0) return order;
  const open = typed.ask && typed.target === undefined && !feat.stack?.unidentified;
  const targets = open ? distinctTargets(play, user, feat) : [];
  if (targets.length > 1) askWhich({ what: 'target', option: 'target' }, targets);
  const aimed =
    typed.target === undefined
      ? knownTargets(play, user, feat)[0]?.value
      : choose({ what: 'target', option: 'target' }, typed.target, targetChoices(play, user, feat));
  if (!aimed && !feat.stack?.unidentified) throw new Refusal({ code: 'no-target', name: featName(play, feat) });
  const offered = feat.usages[aimed?.usage ?? 0]?.choose;
  const details = offered ? detailChoices(play, user, feat) : [];
  const picked = typed.choice ?? (Array.isArray(offered) && !typed.ask ? offered[0] : undefined);
  const choice = details.length > 0 ? choose({ what: 'choice', option: 'choice' }, picked, details) : undefined;
  return { ...order, ...aimed, choice };
}
