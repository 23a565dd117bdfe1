import { type Character, isDead } from '../../rules/creature.ts';
import { DAY, TURN } from '../../rules/time.ts';
import { checkWipe } from '../encounter/end.ts';
import { named } from '../named.ts';
import { characters, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { hasCondition } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import type { RestLength } from '../town/events.ts';
import { timeLeftToRaise } from '../town/raise.ts';
import { invalids, mend, wake } from '../town/recovery.ts';
import { advanceClock } from './clock.ts';
import { keepLit } from './light.ts';
import { rationsLeft } from './meals.ts';
import { restTurn } from './turns.ts';

const NIGHT = 48 * TURN;
/** Some wounds never close, and the party must get up sooner or later. */
const MOST_DAYS = 60;

/** Lets time go by, and gives true if the rest was broken. A camp lights nothing new until it is disturbed. */
function pass(play: Play, rounds: number): boolean {
  const { game } = play;
  if (!game.position) {
    advanceClock(play, rounds);
    return checkWipe(play);
  }
  const { light } = game.habits;
  const rouse = (): void => {
    game.habits.light = light;
    keepLit(play);
  };
  game.habits.light = false;
  let broken = false;
  for (let turns = 0; turns < rounds / TURN && !broken; turns++) broken = restTurn(play, rouse);
  game.habits.light = light;
  return broken;
}

/** In town a night lasts until the first dawn that leaves time for it. */
function nightLength({ game: { clock, position } }: Play): number {
  return position ? NIGHT : Math.ceil((clock + NIGHT) / DAY) * DAY - clock;
}

/** Whether a rest of many days should stop short, before the party starves or loses the chance to raise its dead. */
function mustGetUp(play: Play): boolean {
  if (play.game.position) {
    const living = livingCharacters(play);
    const hungry = rationsLeft(play) < living.length || living.some(({ id }) => play.game.needs[id]?.thirsty);
    if (hungry) play.tell({ type: 'rest-cut-short' });
    return hungry;
  }
  const isLastDay = (left: number): boolean => left >= 0 && left < DAY;
  const fading = characters(play).filter((one) => isDead(one) && isLastDay(timeLeftToRaise(play, one)));
  for (const corpse of fading) play.tell({ type: 'last-day-to-raise', who: named(corpse) });
  return fading.length > 0;
}

function sleep(play: Play, length: Exclude<RestLength, 'turn'>): void {
  const { game } = play;
  if (length === 'healed' && invalids(play).length === 0) throw new Refusal({ code: 'nobody-hurt' });
  const start = game.clock;
  const told = { type: 'slept' as const, length, inTown: !game.position, days: 0, turns: 0, broken: false };
  play.tell(told);
  const mended = new Map<Character, number>();
  let slept = false;
  do {
    const rounds = length === 'night' ? nightLength(play) : DAY;
    const patients = invalids(play).filter((one) => !hasCondition(play, one, 'convalescent'));
    told.broken = pass(play, rounds);
    told.days = Math.floor((game.clock - start) / DAY);
    if (told.broken) break;
    slept = true;
    if (rounds >= DAY) mend(play, patients, mended);
  } while (length === 'healed' && told.days < MOST_DAYS && invalids(play).length > 0 && !mustGetUp(play));

  told.turns = Math.ceil((game.clock - start) / TURN);
  game.scene++;
  if (game.position && !told.broken) keepLit(play);
  const healed = Array.from(mended, ([one, hp]) => ({ who: named(one), hp }));
  if (healed.length > 0) play.tell({ type: 'recovered', healed });
  if (slept) wake(play);
}

function breather(play: Play, turns: number): void {
  const told = { type: 'rested' as const, turns: 0 };
  play.tell(told);
  do told.turns++;
  while (!(play.game.position ? restTurn(play) : pass(play, TURN)) && told.turns < turns);
}

/** A turn by default in the dungeon, and a night in town. */
export function rest(play: Play, _actor: Character, { length, turns }: { length?: RestLength; turns?: number }): void {
  const chosen = length ?? (turns || play.game.position ? 'turn' : 'night');
  if (chosen === 'turn') breather(play, turns ?? 1);
  else sleep(play, chosen);
}
