import { DAY, HOUR } from '../../rules/time.ts';
import type { Play } from '../play.ts';
import { shareXp } from './experience.ts';
import { checkLoyaltyAfterAdventure, checkLoyaltyInPeril, payWages, releaseMasterless } from './retainers.ts';
import { copperValue, scoreNewCoins, scoreValuables, wholeGold } from './scoring.ts';
import { divideHaul, poolLoot } from './shares.ts';

function claimMonsterXp({ game: { expedition } }: Play): number {
  const xp = expedition.monsterXp;
  expedition.monsterXp = 0;
  return xp;
}

/** Monsters score when their encounter is over, and treasure as it is picked up. */
function awardAtOnce(play: Play): void {
  const { town, encounter, position } = play.game;
  const gems = position || town.leftAt !== undefined ? scoreValuables(play) : 0;
  town.gemsFound += gems;
  shareXp(play, { monsters: encounter ? 0 : claimMonsterXp(play), treasure: scoreNewCoins(play) + gems });
}

/** The end of an expedition: the loot, the experience, and the retainers' pay and second thoughts. */
function settleUp(play: Play, away: number): void {
  const { town, ruleset } = play.game;
  const coins = poolLoot(play);
  const gems = town.gemsFound + scoreValuables(play);
  const monsters = claimMonsterXp(play);
  const treasure = wholeGold(copperValue(coins)) + gems;
  town.gemsFound = 0;
  divideHaul(play, coins, gems);
  if (ruleset.xp_award_timing === 'on_return') shareXp(play, { monsters, treasure });
  payWages(play, Math.max(1, Math.ceil(away / DAY)));
  // Popping back for a forgotten rope is no adventure.
  if (away < HOUR && monsters + treasure === 0) return;
  town.adventures++;
  checkLoyaltyAfterAdventure(play);
}

/** What falls due once a command has been carried out. */
export function reckon(play: Play): void {
  const { game } = play;
  const { town } = game;
  checkLoyaltyInPeril(play);
  if (game.ruleset.xp_award_timing === 'immediate') awardAtOnce(play);
  if (game.position) {
    town.leftAt ??= game.clock;
    return;
  }
  if (game.party.length === 0) Object.assign(town, { owed: [], gemsFound: 0 });
  else if (town.leftAt !== undefined) settleUp(play, game.clock - town.leftAt);
  town.leftAt = undefined;
  // Only what is found in the dungeon scores, so a gem come by in town loses its mark for nothing.
  scoreValuables(play);
  releaseMasterless(play);
}
