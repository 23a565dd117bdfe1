import type { Hoard } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { type Choice, choose } from '../choose.ts';
import { named } from '../named.ts';
import { characters, creatureChoices } from '../party.ts';
import type { Play } from '../play.ts';
import { packChoices, takeOut } from '../things/pack.ts';
import { thingsOf } from '../things/thing.ts';

interface Possession {
  owner: Character;
  remove(count: number): Hoard;
}

function fromPurse(owner: Character, count: number): Hoard {
  const gp = Math.min(count, owner.purse);
  owner.purse -= gp;
  return { coins: { gp }, items: [] };
}

function possessionsOf(play: Play, owner: Character): Choice<Possession>[] {
  const purse = { label: 'purse', value: { owner, remove: (count: number) => fromPurse(owner, count) } };
  const pack = packChoices(play, owner).map((choice) => ({
    ...choice,
    value: { owner, remove: (count: number) => takeOut(owner, choice.value, count) },
  }));
  return owner.purse > 0 ? [...pack, purse] : pack;
}

/** What one character has, or what anyone has, with its owner's name. */
export function possessions(play: Play, from?: string): Choice<Possession>[] {
  const party = characters(play);
  if (from !== undefined)
    return possessionsOf(play, choose({ what: 'character', option: 'from' }, from, creatureChoices(party)));
  return party.flatMap((owner) =>
    possessionsOf(play, owner).map(({ label, aliases = [], value }) => ({
      label: `${label} (${owner.name})`,
      aliases: [label, ...aliases],
      value,
    })),
  );
}

/** It leaves the game, cursed or not. */
export function confiscate(play: Play, options: { item: string; from?: string; count?: number }): void {
  const { owner, remove } = choose({ what: 'thing', option: 'item' }, options.item, possessions(play, options.from));
  const taken = remove(options.count ?? Number.POSITIVE_INFINITY);
  play.tell({ type: 'taken-away', who: named(owner), things: thingsOf(play.catalogue, taken) });
}
