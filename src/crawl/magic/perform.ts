import { featuresOf } from '../../rules/characters/class-level.ts';
import type { Creature } from '../../rules/creature.ts';
import { check } from '../../rules/dice/stream.ts';
import { aim } from '../battle/aim.ts';
import { distract } from '../battle/disruption.ts';
import { type Action, type OrderOf, PHASES } from '../battle/orders.ts';
import { alliesOf, groupOf } from '../battle/ranks.ts';
import { showItself } from '../battle/stealth.ts';
import { named } from '../named.ts';
import { everyone } from '../party.ts';
import type { Activity, Casting, Play } from '../play.ts';
import { hindrance } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import { aimAt, runSteps } from '../powers/run-steps.ts';
import { thingOf } from '../things/thing.ts';
import type { Usage } from '../vocabulary/core/feats.ts';
import type { Feat } from './feat.ts';
import { findFeat } from './feats.ts';
import { identify } from './identify.ts';
import { reachOf } from './reach.ts';

export const ACTIVITIES: Record<Feat['kind'], Activity> = { spell: 'cast', item: 'use', ability: 'attack' };

/** Players know an item by its own name, unless it has several powers to tell apart. */
export function featName(play: Play, { kind, name, stack }: Feat): string {
  return kind === 'item' && stack ? thingOf(play.catalogue, stack).name : name;
}

/** What the order named if that still stands, and otherwise the next best. */
function takeAim(
  play: Play,
  user: Creature,
  usage: Usage,
  wanted?: string,
): { value: string; label: string } | undefined {
  if (usage.aim === 'foe') {
    const foe = aim(play, user, reachOf(play, user, usage), wanted);
    return foe && { value: foe.id, label: foe.name };
  }
  const choices = play.vocabulary.aims.get(usage.aim)?.choices(play, user) ?? [];
  return choices.find(({ value }) => value === wanted) ?? choices[0];
}

/** A thief can stumble over a scroll. */
function miscasts(play: Play, user: Creature, { kind, stack }: Feat): boolean {
  if (kind !== 'spell' || !stack || user.kind !== 'character') return false;
  const { casts, arcaneScrolls } = featuresOf(play.catalogue, user);
  const fromScroll = play.catalogue.items.get(stack.item).kind === 'scroll';
  return fromScroll && !casts && !check(play.dice.stream('combat'), arcaneScrolls ?? 0, 100).passed;
}

function work(casting: Casting, usage: Usage, targets: Creature[]): void {
  const { play } = casting;
  const before = play.told.length;
  casting.targets = targets;
  for (const target of targets) for (const power of powersOf(play, target, 'deflects')) power.hook(power, casting);
  aimAt(casting, casting.targets);
  runSteps(casting, usage.steps);
  if (!play.told.slice(before).some(({ to }) => to === 'everyone')) play.tell({ type: 'nothing-happens' });
}

/** Carries out a feat here and now. One that cannot reach its target is not spent. */
export function perform(play: Play, user: Creature, order: OrderOf<'feat'>): void {
  const feat = findFeat(play, user, order.feat);
  if (!feat || feat.exhausted) return;
  const { kind, source, casterLevel, stack } = feat;
  const [who, name, usage] = [named(user), featName(play, feat), feat.usages[order.usage]];
  const by = hindrance(play, user, ACTIVITIES[kind]);
  const aimed = usage && takeAim(play, user, usage, order.target);
  if (by) {
    play.tell({ type: 'hindered', who, by });
    return;
  }
  if (usage && !aimed && !stack?.unidentified) {
    if (!groupOf(play, user)) play.tell({ type: 'out-of-range', who, name });
    return;
  }

  const creature = everyone(play).find(({ id }) => id === aimed?.value);
  const goesUnsaid = creature === user || usage?.aim === 'here';
  const target = creature ? named(creature) : aimed?.label;
  const on = goesUnsaid ? undefined : target;
  play.tell({ type: 'feat', who, kind, name, on });
  if (kind === 'spell' || usage?.aim === 'foe') showItself(play, user);
  if (!feat.terms.secret && play.game.party.includes(user)) identify(play, stack);
  if (kind === 'spell') distract(play, user);
  feat.spend();
  if (!usage) play.tell({ type: 'left-to-referee', name: feat.name, text: feat.text });
  else if (miscasts(play, user, feat)) play.tell({ type: 'miscast', who });
  else if (aimed) {
    const { keys } = usage;
    const casting = {
      play,
      by: user,
      source,
      casterLevel,
      keys,
      stack,
      targets: [],
      aimed: aimed.value,
      chosen: order.choice,
    };
    work(casting, usage, usage.aim === 'party' ? alliesOf(play, user) : creature ? [creature] : []);
  }
  if (stack?.charges === 0) play.tell({ type: 'spent', name: featName(play, feat) });
}

/** A spell that is spoiled is lost from memory. Nothing else can be spoiled. */
export function featAction(play: Play, user: Creature, order: OrderOf<'feat'>): Action {
  const feat = findFeat(play, user, order.feat);
  const usage = feat?.usages[order.usage];
  const spoil = (): void => {
    feat?.spend();
    play.tell({ type: 'disrupted', who: named(user), name: feat?.name ?? '' });
  };
  return {
    phase: feat?.kind === 'ability' ? PHASES.missiles : PHASES.spells,
    closes: usage?.aim === 'foe' && reachOf(play, user, usage).length === 0,
    spoil: feat?.kind === 'spell' ? spoil : undefined,
    carryOut: () => perform(play, user, order),
  };
}
