import { choose } from '../crawl/choose.ts';
import { Refusal } from '../crawl/refusal.ts';
import { classChoices, enlist, type Recruit } from '../crawl/roster.ts';
import type { Scores } from '../rules/catalogue/entry.ts';
import { rollScores } from '../rules/characters/scores.ts';
import { isAlive } from '../rules/creature.ts';
import { characterOf, type Sitting } from './sitting.ts';

/** The scores for the user's next character, rolled the first time they are asked for. */
export function scoresFor(sitting: Sitting): Scores {
  const { table, play, user } = sitting;
  const current = characterOf(sitting);
  if (current && isAlive(current)) throw new Refusal({ code: 'already-seated', name: current.name });
  const seat = table.seats[user] ?? {};
  seat.scores ??= rollScores(play.dice.stream('creation'));
  table.seats[user] = seat;
  return seat.scores;
}

function join(
  sitting: Sitting,
  { class: typed, ...recruit }: Omit<Recruit, 'classId' | 'scores'> & { class: string },
): void {
  const { table, play, user } = sitting;
  const scores = scoresFor(sitting);
  const classId = choose({ what: 'class', option: 'class' }, typed, classChoices(play));
  table.seats[user] = { character: enlist(play, { ...recruit, classId, scores }).id };
}

export const JOIN_HANDLERS = { join };
