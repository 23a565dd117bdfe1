import type { Character } from '../../rules/creature.ts';
import { requireUnguarded } from '../encounter/stance.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { spendTurn } from '../time/turns.ts';
import { fall } from './arrive.ts';
import { containersHere, emptyOut } from './caches.ts';
import { chooseLikely, containerFixtures } from './fixtures.ts';
import { provoke } from './traps.ts';

/** A locked container is smashed only once the party has found it locked, since that is slow and loud. */
export function openChest(play: Play, actor: Character, { which, smash }: { which?: string; smash?: boolean }): void {
  const fixture = chooseLikely('chest', which, containerFixtures(play), ({ state }) => state.known !== 'locked');
  const { label: what, locked, trap } = fixture;
  requireUnguarded(play);
  if (locked && !smash) {
    if (fixture.state.known) throw new Refusal({ code: 'known-locked', what });
    fixture.change().known = 'locked';
    play.tell({ type: 'would-not-open', what, because: 'locked' });
    return;
  }
  play.tell({ type: locked ? 'smashed' : 'opened', who: named(actor), what });
  const container = containersHere(play).find(({ label }) => label === what);
  if (container) emptyOut(play, container.value, what);
  if (trap && provoke(play, trap, actor)) fall(play, trap);
  if (!locked || !play.game.position) return;
  play.game.expedition.noisy = true;
  spendTurn(play);
}
