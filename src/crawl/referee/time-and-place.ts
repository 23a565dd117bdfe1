import { DAY, HOUR, TURN } from '../../rules/time.ts';
import { type Choice, choose } from '../choose.ts';
import { relocate } from '../explore/relocate.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { advanceClock } from '../time/clock.ts';
import { spendTime } from '../time/turns.ts';
import { seeWhoStands } from './creatures.ts';
import type { TimeUnit } from './events.ts';
import { type KeyedRoom, roomChoices } from './keyed-rooms.ts';
import { requireParty } from './overrides.ts';

const ROUNDS: Record<TimeUnit, number> = { rounds: 1, turns: TURN, hours: HOUR, days: DAY };

/** Every torch and every meal is a line of the post. */
const LONGEST_BELOW = 7 * DAY;

export function placeChoices(play: Play): Choice<KeyedRoom | 'town'>[] {
  const town = { label: 'town', aliases: [play.setting.town.name], value: 'town' as const };
  return [...(play.game.position ? [town] : []), ...roomChoices(play)];
}

export function moveParty(play: Play, { where }: { where: string }): void {
  const goal = choose({ what: 'place', option: 'where' }, where, placeChoices(play));
  requireParty(play);
  play.tell({ type: 'party-moved' });
  relocate(play, goal === 'town' ? goal : { level: goal.level.id, ...goal.cell });
}

/** Lights burn, spells end and meals are eaten. With `wandering` it is time spent exploring, which a meeting cuts short. */
export function letTimePass(play: Play, options: { amount: number; unit?: TimeUnit; wandering?: boolean }): void {
  const { amount, unit = 'turns', wandering } = options;
  const { game } = play;
  requireParty(play);
  if (game.encounter?.round) throw new Refusal({ code: 'not-mid-battle' });
  const rounds = amount * ROUNDS[unit];
  if (game.position && rounds > LONGEST_BELOW) throw new Refusal({ code: 'too-long-below' });
  const end = game.clock + rounds;
  // Told first and filled in afterwards, so that what happens meanwhile follows it in the story.
  const told = { type: 'time-passed' as const, amount, unit, interrupted: false };
  play.tell(told);
  if (wandering && game.position) {
    // The party's own rests count towards the time asked for.
    while (game.clock < end && !spendTime(play, Math.min(TURN, end - game.clock)));
  } else advanceClock(play, rounds);
  told.interrupted = game.clock < end;
  seeWhoStands(play);
}
