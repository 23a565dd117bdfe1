import { type Character, type Creature, isDead } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { settle } from '../battle/fight.ts';
import { foeChoices } from '../battle/give-order.ts';
import { heal, wound } from '../battle/harm.ts';
import { foes } from '../battle/ranks.ts';
import { type Choice, choose } from '../choose.ts';
import { checkWipe, leaveEncounter } from '../encounter/end.ts';
import { freeRoll } from '../free-roll.ts';
import { named } from '../named.ts';
import { everyone } from '../party.ts';
import type { Play } from '../play.ts';
import { endEffects } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { requireParty } from './overrides.ts';

const TARGET = { what: 'creature', option: 'target' };

/** Ends the encounter or the expedition, if what the referee did has finished either side. */
export function seeWhoStands(play: Play): void {
  if (play.game.encounter) settle(play, play.game.encounter);
  else checkWipe(play);
}

function each(creatures: readonly Creature[]): Choice<Creature[]>[] {
  return creatures.map((creature) => ({ label: creature.name, value: [creature] }));
}

function allFoes(play: Play): Choice<Creature[]>[] {
  return play.game.encounter ? [{ label: 'all foes', aliases: ['foes'], value: foes(play) }] : [];
}

/** Each creature that is not dead, and each side as a whole. */
export function targetChoices(play: Play): Choice<Creature[]>[] {
  const party = play.game.party.filter((member) => !isDead(member));
  return [
    ...each([...party, ...foes(play)]),
    { label: 'the party', aliases: ['party'], value: party },
    ...allFoes(play),
  ];
}

/** A dead character too, but only by name. */
export function patientChoices(play: Play): Choice<Creature[]>[] {
  return [...targetChoices(play), ...each(play.game.party.filter((one) => one.kind === 'character' && isDead(one)))];
}

/** A number, or dice that are rolled once and in the open. */
function points(play: Play, amount: string): number {
  const rolled = freeRoll(amount, play.dice.stream('free'));
  if (rolled.type !== 'rolled') return 0;
  if (rolled.working.some((part) => typeof part !== 'string')) play.tell(rolled);
  else if (rolled.total < 1) throw new Refusal({ code: 'bad-dice', problem: 'the amount must be at least 1' });
  return Math.max(1, rolled.total);
}

/** The referee's figure is final, so no defence lessens it. Its kind matters only afterwards, as fire does to a troll. */
export function damage(play: Play, options: { amount: string; target?: string; kind?: string }): void {
  requireParty(play);
  const targets = choose(TARGET, options.target, targetChoices(play));
  const amount = points(play, options.amount);
  const { kind } = options;
  for (const target of targets) {
    play.tell({ type: 'harmed', who: named(target), harm: { amount }, by: kind });
    wound(play, target, { keys: kind ? [kind.toLowerCase()] : [], roll: () => amount }, amount);
  }
  seeWhoStands(play);
}

function revive(play: Play, character: Character, amount: number): void {
  const maxHp = Math.max(1, character.maxHp);
  const hp = Math.min(amount, maxHp);
  Object.assign(character, { hp, maxHp, level: Math.max(1, character.level), died: undefined });
  play.tell({ type: 'revived', who: named(character), hp });
}

export function restore(play: Play, options: { amount?: string; target?: string }): void {
  requireParty(play);
  const patients = choose(TARGET, options.target, patientChoices(play));
  const most = options.amount === undefined ? Number.MAX_SAFE_INTEGER : points(play, options.amount);
  for (const patient of patients) {
    if (patient.kind === 'character' && isDead(patient)) {
      revive(play, patient, most);
      continue;
    }
    const amount = heal(play, patient, most, false);
    if (amount > 0) play.tell({ type: 'healed', who: named(patient), amount });
    else play.tell({ type: 'unaffected', who: named(patient) }, 'referee');
  }
}

/** Everyone, each kind of monster, and each foe. */
export function leaverChoices(play: Play): Choice<Creature[]>[] {
  const meantBy = (label: string, foe: Creature): Creature[] =>
    label === foe.name || foe.kind !== 'monster'
      ? [foe]
      : foes(play).filter((other) => other.kind === 'monster' && other.template === foe.template);
  return [...allFoes(play), ...foeChoices(play).map((one) => ({ ...one, value: meantBy(one.label, one.value) }))];
}

/** Takes foes out of the game unbeaten. They earn no experience, and take their treasure with them. */
export function dismiss(play: Play, { foe = 'all foes' }: { foe?: string }): void {
  const { encounter, effects } = play.game;
  if (!encounter) throw new Refusal({ code: 'no-such', what: 'foe', option: 'foe', options: [] });
  const leavers = choose({ what: 'foe', option: 'foe' }, foe, leaverChoices(play));
  const ids = new Set<string | undefined>(leavers.map(({ id }) => id));
  play.tell({ type: 'dismissed', who: leavers.map(named) });
  for (const group of encounter.groups) group.members = group.members.filter(({ id }) => !ids.has(id));
  removeEffects(effects, ({ on }) => ids.has(on));
  for (const creature of everyone(play)) endEffects(play, creature, ({ heldBy }) => ids.has(heldBy));
  if (foes(play).length > 0) return;
  // Whoever has been slain is still there to be looted.
  if (encounter.groups.some(({ members }) => members.length > 0)) settle(play, encounter);
  else leaveEncounter(play);
}
