import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { CharacterClass } from '../../rules/catalogue/character-class.ts';
import { ALIGNMENTS, type Alignment, SCORES, type Scores } from '../../rules/catalogue/entry.ts';
import type { Spell } from '../../rules/catalogue/spell.ts';
import {
  bestTrade,
  legalTrades,
  meetsRequirements,
  sameScores,
  xpBonusPercent,
} from '../../rules/characters/scores.ts';
import { headline } from '../../rules/names.ts';
import { lines, type Markdown, md, paragraphs, prose } from '../markdown.ts';
import type { Button, Form, Invocation, Menu, Message } from '../message.ts';
import { common, signed } from '../words.ts';
import { gist, scoresText, someScores } from './figures.ts';

export const LONGEST_NAME = 32;
/** Four rows of buttons, which leaves one for a menu of the rest. */
const MOST_BUTTONS = 18;

/** The answers so far. Each control carries them all, so the guide can be finished days later. */
export type Answers = {
  class?: string;
  /** A place in the list of `legalTrades`. */
  trade?: number;
  spell?: string;
  alignment?: Alignment;
  /** Leave the rest to the dice. */
  rest?: boolean;
  /** The form has been filled in, perhaps with nothing. */
  done?: boolean;
};

function step(answers: Answers): Invocation {
  return { command: 'joining', options: answers };
}

const BACK: Button = { label: 'Back', ...step({}) };

function surprise(answers: Answers): Button {
  return { label: 'Surprise me', style: 'success', ...step({ ...answers, rest: true }) };
}

/** A button for each entry, then `others`. Homebrew can make a list too long for that, so its tail goes in a menu. */
function choices(
  answers: Answers,
  fills: 'class' | 'spell',
  entries: readonly { id: string; name: string }[],
  others: Button[],
): Pick<Message, 'buttons' | 'menus'> {
  const buttons = entries
    .slice(0, MOST_BUTTONS)
    .map(({ id, name }): Button => ({ label: name, style: 'primary', ...step({ ...answers, [fills]: id }) }));
  const more = entries.slice(MOST_BUTTONS).map(({ id, name }) => ({ label: name, value: id }));
  return { buttons: [...buttons, ...others], menus: [{ ...step(answers), placeholder: 'More', fills, entries: more }] };
}

function xpNote(catalogue: Catalogue, { id }: CharacterClass, scores: Scores): string | undefined {
  const percent = xpBonusPercent(catalogue, { classId: id, level: 1, scores });
  return percent === 0 ? undefined : `${signed(percent)}% XP`;
}

export function classQuestion(catalogue: Catalogue, scores: Scores, refused?: CharacterClass): Message {
  const allowed = catalogue.classes.all.filter((one) => meetsRequirements(one, scores));
  const barred = catalogue.classes.all.filter((one) => !allowed.includes(one));
  const offer = (one: CharacterClass): Markdown => {
    const xp = xpNote(catalogue, one, bestTrade(one, scores));
    return md`**${one.name}**${xp && ` (${xp})`}: ${gist(one.description)}`;
  };
  return {
    title: 'Choose a class',
    text: paragraphs(
      refused && md`Your scores are too low for the ${common(refused.name)} class.`,
      scoresText(scores),
      lines(...allowed.slice(0, MOST_BUTTONS).map(offer)),
      lines(...barred.map(({ name, requirements }) => md`-# ${name} needs ${someScores(requirements)}.`)),
    ),
    footer: 'Your scores were rolled once, on 3d6 in order, and are kept for you.',
    tone: 'secret',
    ...choices({}, 'class', allowed, [surprise({})]),
  };
}

export function spellQuestion(answers: Answers, { name }: CharacterClass, spells: readonly Spell[]): Message {
  return {
    title: `${name}: choose your first spell`,
    text: lines(...spells.slice(0, MOST_BUTTONS).map((spell) => md`**${spell.name}:** ${gist(spell.description)}`)),
    footer: 'Tap one to read it in full. You can come back and change it.',
    tone: 'secret',
    ...choices(answers, 'spell', spells, [surprise(answers), BACK]),
  };
}

/** "STR 12 → 13, WIS 11 → 9". */
function changesText(rolled: Scores, now: Scores): string {
  return SCORES.filter((score) => now[score] !== rolled[score])
    .map((score) => `${score.toUpperCase()} ${rolled[score]} → ${now[score]}`)
    .join(', ');
}

/** The character as it stands. */
export interface Prospect {
  characterClass: CharacterClass;
  rolled: Scores;
  traded: Scores;
  spell?: Spell;
}

function tradeMenu(catalogue: Catalogue, answers: Answers, { characterClass, rolled, traded }: Prospect): Menu {
  const entries = legalTrades(characterClass, rolled).flatMap((scores, index) => {
    const label = changesText(rolled, scores) || 'Keep the scores as rolled';
    const description = xpNote(catalogue, characterClass, scores);
    return sameScores(scores, traded) ? [] : { label, value: String(index), description };
  });
  return { ...step({ ...answers, trade: undefined }), placeholder: 'Change the trade', fills: 'trade', entries };
}

export function alignmentQuestion(catalogue: Catalogue, answers: Answers, prospect: Prospect): Message {
  const { characterClass, rolled, traded, spell } = prospect;
  const menu = tradeMenu(catalogue, answers, prospect);
  const primes = characterClass.primeRequisites.map((score) => score.toUpperCase()).join(' or ');
  const xp = xpNote(catalogue, characterClass, traded);
  return {
    title: `${characterClass.name}: choose an alignment`,
    text: paragraphs(
      prose(characterClass.description),
      lines(
        scoresText(traded),
        menu.entries.length > 0 &&
          md`**Trade:** ${changesText(rolled, traded) || 'none'}. You may give up two points elsewhere for one point of ${primes}.`,
        xp && md`These scores earn ${xp}.`,
      ),
      spell && md`**${spell.name}:** ${prose(spell.description)}`,
      md`The lawful keep their word, the chaotic suit themselves, and the neutral wait to see who is winning.`,
    ),
    tone: 'secret',
    buttons: [
      ...ALIGNMENTS.map(
        (alignment): Button => ({ label: headline(alignment), style: 'primary', ...step({ ...answers, alignment }) }),
      ),
      surprise(answers),
      BACK,
    ],
    menus: [menu],
  };
}

export function nameForm(answers: Answers): Form {
  return {
    ...step({ ...answers, done: true }),
    title: 'Name your character',
    fields: [
      { name: 'name', label: 'Name', placeholder: 'Leave blank to roll one', maxLength: LONGEST_NAME, required: false },
    ],
  };
}
