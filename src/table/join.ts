import { choose } from '../crawl/choose.ts';
import { livingCharacters, maker } from '../crawl/party.ts';
import { classChoices, enlist, type Recruit, requireFreeName, requireRoom } from '../crawl/roster.ts';
import type { Scores } from '../rules/catalogue/entry.ts';
import { rollClass } from '../rules/characters/create.ts';
import { rollScores } from '../rules/characters/scores.ts';
import { requireVacancy, seat } from './seats.ts';
import type { Sitting } from './sitting.ts';

/** What is settled about a character not yet made. */
export interface Draft {
  scores: Scores;
  name?: string;
}

/** The user's next character, if its scores have been rolled. Refuses whoever could not join now. */
export function draftOf(sitting: Sitting): Draft | undefined {
  requireVacancy(sitting);
  requireRoom(sitting.play);
  const { scores, name } = sitting.table.seats[sitting.user] ?? {};
  return scores && { scores, name };
}

/** The scores for the user's next character: those kept for them, or failing that a new roll. */
export function scoresFor(sitting: Sitting): Scores {
  return draftOf(sitting)?.scores ?? rollScores(sitting.play.dice.stream('creation'));
}

export function keepDraft(sitting: Sitting, { name }: { name?: string }): void {
  const { table, play, user } = sitting;
  table.seats[user] = { ...table.seats[user], scores: scoresFor(sitting), name };
  if (name !== undefined) requireFreeName(play, name);
}

/** Whatever is left out is rolled, the class too. */
export function join(
  sitting: Sitting,
  { class: typed, ...recruit }: Omit<Recruit, 'classId' | 'scores'> & { class?: string },
): void {
  const { table, play, user } = sitting;
  const scores = scoresFor(sitting);
  const taken = livingCharacters(play).map(({ classId }) => classId);
  const classId =
    typed === undefined
      ? rollClass(maker(play, 'creation'), scores, taken).id
      : choose({ what: 'class', option: 'class' }, typed, classChoices(play));
  seat(sitting, enlist(play, { ...recruit, classId, scores }));
  table.seats[user] = { ...table.seats[user], scores: undefined, name: undefined };
}
