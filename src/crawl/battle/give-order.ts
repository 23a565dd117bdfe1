import type { Character, Creature } from '../../rules/creature.ts';
import { type Choice, candidates, choose } from '../choose.ts';
import { named } from '../named.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { templateOf } from '../stats.ts';
import { stackChoices } from '../things/labels.ts';
import { thingOf } from '../things/thing.ts';
import { hasFlame } from '../time/light.ts';
import type { Order } from './orders.ts';
import { foes } from './ranks.ts';
import { hidingChance } from './stealth.ts';
import { isLoaded, type Weapon, weaponsOf } from './weapons.ts';

/** Each kind of foe, which stands for the first of that kind, and then each by its own number. */
export function foeChoices(play: Play): Choice<Creature>[] {
  const choices = new Map<string, Choice<Creature>>();
  const present = foes(play).toSorted((a, b) => Number(b.hp > 0) - Number(a.hp > 0));
  for (const foe of present) {
    if (foe.kind !== 'monster') continue;
    const { name, plural, aliases, id } = templateOf(play, foe);
    if (!choices.has(name)) choices.set(name, { label: name, aliases: [plural, id, ...aliases], value: foe });
  }
  for (const foe of present) if (!choices.has(foe.name)) choices.set(foe.name, { label: foe.name, value: foe });
  return [...choices.values()];
}

export function chooseFoe(play: Play, typed: string | undefined): Creature {
  const choices = foeChoices(play);
  if (choices.length === 0) throw new Refusal({ code: 'no-foes', typed });
  // "gob" fits the goblins as a kind and each of them too, which is no real choice.
  const found = typed === undefined ? choices : candidates(typed, choices);
  const kinds = new Set(found.map(({ value }) => (value.kind === 'monster' ? value.template : value.id)));
  if (found[0] && kinds.size === 1) return found[0].value;
  return choose({ what: 'foe', option: 'target' }, typed, choices);
}

export function weaponChoices(play: Play, character: Character): Choice<Weapon>[] {
  const weapons = weaponsOf(play, character);
  const stacks = weapons.map(({ stack }) => stack);
  return stackChoices(play.catalogue, stacks).flatMap((choice) =>
    weapons.filter(({ stack }) => stack === choice.value).map((value) => ({ ...choice, value })),
  );
}

/** A button offers a weapon to the whole table, so whoever lacks it is told who does not. */
function refuseAnothersWeapon(play: Play, { name }: Character, weapon: string): void {
  const others = ableCharacters(play).filter((other) =>
    weaponChoices(play, other).some(({ label }) => label === weapon),
  );
  if (others.length > 0)
    throw new Refusal({ code: 'weapon-elsewhere', name, weapon, others: others.map((other) => other.name) });
}

function chooseWeapon(play: Play, character: Character, typed: string): Weapon {
  const choices = weaponChoices(play, character);
  if (candidates(typed, choices).length === 0) refuseAnothersWeapon(play, character, typed);
  const weapon = choose({ what: 'weapon', option: 'weapon' }, typed, choices);
  if (!isLoaded(character, weapon)) {
    throw new Refusal({ code: 'no-ammunition', weapon: thingOf(play.catalogue, weapon.stack).name });
  }
  if (weapon.item.qualities.includes('fire') && !hasFlame(play)) throw new Refusal({ code: 'no-flame' });
  return weapon;
}

export function orderAttack(play: Play, attacker: Character, typed: { target?: string; weapon?: string }): Order {
  const target = chooseFoe(play, typed.target);
  const stack = typed.weapon === undefined ? undefined : chooseWeapon(play, attacker, typed.weapon).stack;
  const using = stack && thingOf(play.catalogue, stack).name;
  play.tell({ type: 'ordered', who: named(attacker), order: 'attack', target: named(target), using });
  const nth = stack ? attacker.items.filter(({ item }) => item === stack.item).indexOf(stack) : 0;
  return { type: 'attack', target: target.id, weapon: stack?.item, ...(nth > 0 && { nth }) };
}

export function orderHide(play: Play, character: Character): Order {
  if (!play.game.encounter) throw new Refusal({ code: 'no-foes' });
  if (!hidingChance(play, character)) throw new Refusal({ code: 'cannot-hide', name: character.name });
  play.tell({ type: 'ordered', who: named(character), order: 'hide' });
  return { type: 'hide' };
}

export function orderSimply(play: Play, character: Character, type: 'hold' | 'withdraw'): Order {
  if (!play.game.encounter?.round) throw new Refusal({ code: 'no-battle' });
  play.tell({ type: 'ordered', who: named(character), order: type });
  return { type };
}
