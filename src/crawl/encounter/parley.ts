import { removeStack } from '../../rules/belongings.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import type { Character } from '../../rules/creature.ts';
import { sum } from '../../rules/sum.ts';
import { foesThreaten } from '../battle/fight.ts';
import { foes } from '../battle/ranks.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import type { Encounter } from '../state/encounter.ts';
import { hitDiceOf, isA } from '../stats.ts';
import { payGold } from '../things/money.ts';
import { advanceClock } from '../time/clock.ts';
import { nextRation } from '../time/meals.ts';
import { takeStance } from './meet.ts';
import { scoreFoes } from './spoils.ts';
import { isPeaceful, rollReaction } from './stance.ts';

const GOLD_PER_HIT_DIE = 5;

/** The encounter, while it is still short of blows. */
function standoff(play: Play): Encounter {
  const { encounter } = play.game;
  if (!encounter) throw new Refusal({ code: 'no-foes' });
  if (encounter.round > 0) throw new Refusal({ code: 'in-battle' });
  encounter.surprised = undefined;
  return encounter;
}

export function canReason(play: Play): boolean {
  return foes(play).some((foe) => isA(play, foe, 'intelligent'));
}

/** What they would think a decent gift. */
export function fairBribe(play: Play): number {
  return sum(foes(play), (foe) => Math.max(1, hitDiceOf(play, foe).count) * GOLD_PER_HIT_DIE);
}

interface Offer {
  gold?: number;
  food?: boolean;
}

/** Hands over what is offered, and says whether it is to their taste. Gold means nothing to a beast. */
function makeGift(play: Play, speaker: Character, { gold, food }: Offer): boolean {
  if (gold && !payGold(play, speaker, gold)) throw new Refusal({ code: 'nothing-to-offer', offer: 'gold' });
  const ration = food ? nextRation(play) : undefined;
  if (food && !ration) throw new Refusal({ code: 'nothing-to-offer', offer: 'food' });
  if (ration) removeStack(ration.holder.items, ration.stack, 1);
  return ration !== undefined || (canReason(play) && (gold ?? 0) >= fairBribe(play));
}

/** Each speaker gets one reaction roll, and one more at +1 with a gift. */
export function parley(play: Play, speaker: Character, offer: Offer): void {
  const encounter = standoff(play);
  const offering = Boolean(offer.gold || offer.food);
  const attempt = offering ? `${speaker.id} gift` : speaker.id;
  if (encounter.spoken.includes(attempt)) throw new Refusal({ code: 'already-spoken', name: speaker.name });
  encounter.spoken.push(attempt);
  const pleased = makeGift(play, speaker, offer);
  play.tell({ type: 'spoke', who: named(speaker), gold: offer.gold, food: offer.food || undefined });

  const wasHostile = encounter.stance === 'hostile';
  rollReaction(play, encounter, modifiers(play.catalogue, speaker.scores).reaction + Number(pleased));
  if (wasHostile && encounter.stance === 'hostile') takeStance(play, encounter, 'attacking');
  // Talking enemies round is outwitting them.
  if (wasHostile && isPeaceful(encounter)) scoreFoes(play, encounter, foes(play));
  play.game.scene++;
  advanceClock(play, 1);
}

/** The party waits to see what they do: the hostile attack, and the uncertain make up their minds. */
export function wait(play: Play): void {
  const encounter = standoff(play);
  play.tell({ type: 'waited' });
  if (encounter.stance === 'uncertain') rollReaction(play, encounter);
  else takeStance(play, encounter, encounter.stance === 'hostile' ? 'attacking' : encounter.stance);
  play.game.scene++;
  advanceClock(play, 1);
}

/** Whether the party can go about its business in front of whoever is here. The uncertain decide on the spot. */
export function isLeftAlone(play: Play): boolean {
  const { encounter } = play.game;
  if (!encounter || isPeaceful(encounter) || !foesThreaten(play)) return true;
  if (encounter.round > 0) throw new Refusal({ code: 'in-battle' });
  if (encounter.stance === 'hostile') throw new Refusal({ code: 'foes-bar-the-way' });
  rollReaction(play, encounter);
  play.game.scene++;
  return encounter.stance === 'uncertain' || isPeaceful(encounter);
}
