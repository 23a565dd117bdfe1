import { type Choice, candidates } from '../crawl/choose.ts';
import { spellChoices, usableChoices } from '../crawl/magic/choose-feat.ts';
import type { Feat } from '../crawl/magic/feat.ts';
import { ableCharacters } from '../crawl/party.ts';
import { Refusal } from '../crawl/refusal.ts';
import { stackChoices } from '../crawl/things/labels.ts';
import type { Stack } from '../rules/belongings.ts';
import { featuresOf } from '../rules/characters/class-level.ts';
import type { Character } from '../rules/creature.ts';
import { followersOf } from './followers.ts';
import { ownCharacter, type Sitting } from './sitting.ts';

export interface Castable {
  caster: Character;
  feat: Feat;
}

/** The user's own spells, then those of their retainers and of companions whom nobody plays. */
export function castables(sitting: Sitting): Choice<Castable>[] {
  const { play } = sitting;
  const own = ownCharacter(sitting);
  const mine = spellChoices(play, own).map((choice) => ({ ...choice, value: { caster: own, feat: choice.value } }));
  const theirs = followersOf(sitting, own).flatMap((caster) =>
    spellChoices(play, caster).map(({ label, aliases, value: feat }) => ({
      label: `${label} (${caster.name})`,
      aliases: mine.some(({ value }) => value.feat.name === feat.name) ? [] : [label, ...(aliases ?? [])],
      value: { caster, feat },
    })),
  );
  return [...mine, ...theirs];
}

export interface Usable {
  user: Character;
  stack: Stack;
  /** Its name in its bearer's pack. */
  label: string;
}

function borneBy(user: Character, stacks: Choice<Stack>[]): Choice<Usable>[] {
  return stacks.map((choice) => ({ ...choice, value: { user, stack: choice.value, label: choice.label } }));
}

/** What the user and their followers have to use. A typed name means the user's own, if anything they carry fits it. */
export function usables(sitting: Sitting, typed?: string): Choice<Usable>[] {
  const { play } = sitting;
  const own = ownCharacter(sitting);
  const mine = borneBy(own, typed === undefined ? usableChoices(play, own) : stackChoices(play.catalogue, own.items));
  if (typed !== undefined && candidates(typed, mine).length > 0) return mine;
  const theirs = followersOf(sitting, own).flatMap((follower) => borneBy(follower, usableChoices(play, follower)));
  return [...mine, ...theirs.map((choice) => ({ ...choice, label: `${choice.label} (${choice.value.user.name})` }))];
}

/** Says why there is nothing to cast, and who has something. */
export function nothingToCast(sitting: Sitting): Refusal {
  const { play } = sitting;
  const own = ownCharacter(sitting);
  const isCaster = featuresOf(play.catalogue, own).casts !== undefined;
  return new Refusal({
    code: 'no-spell-ready',
    name: own.name,
    why: own.prepared.length > 0 ? 'spent' : isCaster ? 'too-junior' : 'no-caster',
    others: ableCharacters(play).flatMap((other) => (spellChoices(play, other).length > 0 ? other.name : [])),
  });
}
