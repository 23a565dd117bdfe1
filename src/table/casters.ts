import type { Choice } from '../crawl/choose.ts';
import { spellChoices } from '../crawl/magic/choose-feat.ts';
import type { Feat } from '../crawl/magic/feats.ts';
import { ableCharacters } from '../crawl/party.ts';
import { Refusal } from '../crawl/refusal.ts';
import { featuresOf } from '../rules/characters/class-level.ts';
import type { Character } from '../rules/creature.ts';
import { ownerOf } from './presence.ts';
import { ownCharacter, type Sitting } from './sitting.ts';

export interface Castable {
  caster: Character;
  feat: Feat;
}

/** The user's own spells, then those of their retainers and of companions whom nobody plays. */
export function castables(sitting: Sitting): Choice<Castable>[] {
  const { table, play } = sitting;
  const own = ownCharacter(sitting);
  const mine = spellChoices(play, own).map((choice) => ({ ...choice, value: { caster: own, feat: choice.value } }));
  const followers = ableCharacters(play).filter(
    (other) => !ownerOf(table, other) && (other.retainer?.employer ?? own.id) === own.id,
  );
  const theirs = followers.flatMap((caster) =>
    spellChoices(play, caster).map(({ label, aliases, value: feat }) => ({
      label: `${label} (${caster.name})`,
      aliases: mine.some(({ value }) => value.feat.name === feat.name) ? [] : [label, ...(aliases ?? [])],
      value: { caster, feat },
    })),
  );
  return [...mine, ...theirs];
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
