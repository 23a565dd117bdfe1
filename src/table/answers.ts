import { here } from '../crawl/explore/whereabouts.ts';
import { abilityCheck, chance } from '../crawl/referee/verdict.ts';
import { Refusal } from '../crawl/refusal.ts';
import { type RefereesNotes, refereesNotes } from '../crawl/views/referee-view.ts';
import type { Score } from '../rules/catalogue/entry.ts';
import type { Ruling } from './ruling-state.ts';
import { announce } from './rulings.ts';
import { requireReferee, type Sitting } from './sitting.ts';
import { narrate, whisperTo } from './speech.ts';

export type Answer =
  { yes: boolean } | { ability: Score; modifier?: number } | { inSix: number } | { words: string; privately?: boolean };

export function rulingNumbered({ table }: Sitting, id: number): Ruling {
  const ruling = table.rulings.find((waiting) => waiting.id === id);
  if (!ruling) throw new Refusal({ code: 'already-ruled' });
  return ruling;
}

export function rule(sitting: Sitting, answer: Answer & { ruling: number }): void {
  requireReferee(sitting);
  const { play } = sitting;
  const ruling = rulingNumbered(sitting, answer.ruling);
  const { scores, question, by } = ruling;
  if ('yes' in answer) announce(sitting, ruling, { kind: 'plain', yes: answer.yes });
  else if ('inSix' in answer) announce(sitting, ruling, chance(play, answer.inSix));
  else if ('ability' in answer) {
    if (!scores) throw new Refusal({ code: 'no-scores', name: question.who.name });
    announce(sitting, ruling, abilityCheck(play, scores, answer.ability, answer.modifier));
  } else {
    announce(sitting, ruling, { kind: 'words' });
    if (!answer.privately) narrate(sitting, answer);
    else if (by) whisperTo(sitting, by, answer.words);
    else throw new Refusal({ code: 'not-a-player' });
  }
}

/** A ruling, beside the key of the place where it was asked for. */
export interface RulingView {
  ruling: Ruling;
  description?: string;
  notes?: RefereesNotes;
  movedOn: boolean;
  /** Its place in the queue, from 1, and the one after it. */
  number: number;
  waiting: number;
  next?: number;
}

export function rulingView({ table, play }: Sitting, ruling: Ruling): RulingView {
  const { rulings, game } = table;
  const { position } = ruling;
  const number = rulings.indexOf(ruling) + 1;
  const next = rulings.length > 1 ? rulings[number % rulings.length]?.id : undefined;
  const queue = { ruling, number, next, waiting: rulings.length };
  if (position && !play.levels.has(position.level)) return { ...queue, movedOn: true };
  const there = { ...play, game: { ...game, position, encounter: undefined } };
  const place = position && here(there);
  const movedOn = place !== (game.position && here(play));
  return { ...queue, movedOn, description: place?.room?.description, notes: refereesNotes(movedOn ? there : play) };
}
