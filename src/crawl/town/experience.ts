import { awardXp } from '../../rules/characters/advance.ts';
import { extended } from '../../rules/copy.ts';
import type { Character } from '../../rules/creature.ts';
import { choose } from '../choose.ts';
import { named } from '../named.ts';
import { creatureChoices, livingCharacters, maker } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import type { XpShare, XpSources } from './events.ts';

/** Divides experience evenly, and raises whoever has then earned a level. */
export function shareXp(play: Play, sources: XpSources, among: readonly Character[] = livingCharacters(play)): void {
  const { monsters = 0, treasure = 0, referee = 0, story = 0 } = sources;
  const total = monsters + treasure + referee + story;
  if (total === 0 || among.length === 0) return;
  const each = Math.floor(total / among.length);
  const shares: XpShare[] = [];
  play.tell({ type: 'xp-awarded', sources, total, each, shares });
  for (const character of among) {
    const { levelled, ...award } = awardXp(maker(play, 'town'), character, each);
    const who = named(character);
    const next = play.catalogue.classes.get(character.classId).levels[character.level]?.xp;
    shares.push(extended(award, { who, retainer: !!character.retainer, xp: character.xp, next }));
    if (!levelled) continue;
    const { learned } = levelled;
    play.game.town.lessons.push(...learned.map((spell) => ({ character: character.id, spell })));
    play.tell({ type: 'levelled', who, ...levelled, learned: learned.map((id) => play.catalogue.spells.get(id).name) });
  }
}

/** The referee's award, made at once: to one character, or divided among them all. */
export function grantXp(play: Play, { amount, to }: { amount: number; to?: string }): void {
  const living = livingCharacters(play);
  if (living.length === 0) throw new Refusal({ code: 'no-party' });
  const among = to === undefined ? living : [choose({ what: 'character', option: 'to' }, to, creatureChoices(living))];
  shareXp(play, { referee: amount }, among);
}
