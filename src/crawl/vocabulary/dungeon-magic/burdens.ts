import { z } from 'zod';
import { addCoins, addHoard, COINS, type Coins } from '../../../rules/belongings.ts';
import { loadOf, MAX_LOAD, speedUnderLoad } from '../../../rules/characters/load.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { floorHere } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import { canAct, hasCondition } from '../../powers/conditions.ts';
import { defineTrait } from '../../powers/define.ts';
import { isA } from '../../stats.ts';
import { endOwnEffect } from '../enchantments/concentration.ts';

/** Takes up to so many coins from a heap, the cheapest first. */
function skim(heap: Coins, most: number): Coins {
  const taken: Coins = {};
  let left = most;
  for (const coin of COINS.toReversed()) {
    const count = Math.min(left, heap[coin] ?? 0);
    addCoins(heap, coin, -count);
    addCoins(taken, coin, count);
    left -= count;
  }
  return taken;
}

/** As many coins as its effect counts do not slow its bearer. When that ends, what cannot be carried is dropped. */
export const bearsCoins = defineTrait(
  'bearsCoins',
  () => z.literal(true),
  () => ({
    speed({ play, self, effect }, feet) {
      if (!isCharacter(self)) return feet;
      const { catalogue, game } = play;
      const loot = { ...self.loot };
      skim(loot, effect?.count ?? 0);
      return (
        feet +
        speedUnderLoad(catalogue, game.ruleset, { ...self, loot }) -
        speedUnderLoad(catalogue, game.ruleset, self)
      );
    },
    ends({ play, self }) {
      if (!isCharacter(self) || !play.game.position) return;
      const excess = Math.ceil(loadOf(play.catalogue, play.game.ruleset, self) - MAX_LOAD);
      if (excess <= 0) return;
      const things = { coins: skim(self.loot, excess), items: [] };
      addHoard(floorHere(play), things);
      play.tell({ type: 'load-dropped', who: named(self), things });
    },
  }),
);

/** Only what flies or is large can strike it in melee. It comes down to strike a blow of its own. */
export const aloft = defineTrait(
  'aloft',
  () => z.literal(true),
  () => ({
    strikes: (bearer, { missile }) => missile || endOwnEffect(bearer),
    foils({ play, self }, attacker, { missile }) {
      const reaches =
        isA(play, attacker, 'flying') || isA(play, attacker, 'large') || hasCondition(play, attacker, 'flying');
      if (missile || reaches || !canAct(play, self)) return false;
      play.tell({ type: 'out-of-reach', who: named(attacker), target: named(self) });
      return true;
    },
  }),
);
