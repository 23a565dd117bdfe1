import { type Move, type Sight, speakers } from './sight.ts';

const HEALING = /^Cure .* wounds$/i;
/** What the commonest magic items are called until somebody tries them. */
const MYSTERIES = ['potion', 'scroll', 'ring', 'wand', 'sword', 'map', 'amulet', 'helm'];

/** Healing spells go to whoever has lost the most. */
export function* healing(sight: Sight): Generator<Move> {
  const [worst] = sight.view.party
    .filter(({ hp, maxHp }) => hp > 0 && hp < maxHp)
    .sort((a, b) => b.maxHp - b.hp - (a.maxHp - a.hp));
  for (const { user, spells } of worst ? speakers(sight) : []) {
    const spell = spells.ready.find((name) => HEALING.test(name));
    if (spell) yield { user, command: { type: 'cast', options: { spell, target: worst?.name } } };
  }
}

export function* experimenting(sight: Sight): Generator<Move> {
  for (const { user, gear } of speakers(sight)) {
    for (const { name: item } of gear)
      if (MYSTERIES.includes(item)) yield { user, command: { type: 'use', options: { item } } };
  }
}
