import {
  addCoins,
  addHoard,
  addStack,
  COINS,
  emptyHoard,
  type Hoard,
  removeStack,
  type Stack,
} from '../../rules/belongings.ts';
import { baseOf } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { noteLandmark } from '../explore/landmarks.ts';
import { floorHere, here } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import { livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { roomLeft } from './take.ts';
import { thingsOf } from './thing.ts';

/** The meanest coins go first, and then the heaviest things that are not in use. */
function shed(play: Play, bearer: Character): Hoard {
  const excess = (): number => Math.max(0, Math.ceil(-roomLeft(play, bearer)));
  const left = emptyHoard();
  for (const coin of COINS.toReversed()) {
    const count = Math.min(bearer.loot[coin] ?? 0, excess());
    addCoins(bearer.loot, coin, -count);
    addCoins(left.coins, coin, count);
  }
  const weightOf = (stack: Stack): number => baseOf(play.catalogue, stack).weight;
  for (const stack of bearer.items.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const spare = stack.count - Number(stack.equipped ?? false);
    const count = weightOf(stack) > 0 ? Math.min(spare, Math.ceil(excess() / weightOf(stack))) : 0;
    if (count > 0) addStack(left.items, removeStack(bearer.items, stack, count));
  }
  return left;
}

/** Anyone may have the overloaded put down just enough to move, so that the party need not wait for their players. */
export function lighten(play: Play, _actor: Character, _options: object): void {
  const overloaded = livingCharacters(play).filter((character) => roomLeft(play, character) < 0);
  if (overloaded.length === 0) throw new Refusal({ code: 'not-overloaded' });
  for (const bearer of overloaded) {
    const left = shed(play, bearer);
    play.tell({ type: 'dropped', who: named(bearer), things: thingsOf(play.catalogue, left) });
    addHoard(floorHere(play), left);
  }
  if (play.game.position) noteLandmark(play, here(play));
}
