import { choose } from '../../src/crawl/choose.ts';
import { classChoices } from '../../src/crawl/roster.ts';
import { characterSheet } from '../../src/crawl/views/sheet-view.ts';
import type { Message } from '../../src/render/message.ts';
import {
  type Answers,
  alignmentQuestion,
  classQuestion,
  LONGEST_NAME,
  nameForm,
  type Prospect,
  spellQuestion,
} from '../../src/render/players/joining.ts';
import { newSheet } from '../../src/render/players/sheet.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';
import type { CharacterClass } from '../../src/rules/catalogue/character-class.ts';
import { ALIGNMENTS, type Scores } from '../../src/rules/catalogue/entry.ts';
import { bestTrade, legalTrades, meetsRequirements } from '../../src/rules/characters/scores.ts';
import { startingSpells } from '../../src/rules/characters/spells.ts';
import type { TableCommand } from '../../src/table/handlers.ts';
import { draftOf, scoresFor } from '../../src/table/join.ts';
import { ownCharacter, type Sitting } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { type Intent, seated } from '../kit/context.ts';
import { flag, integer, oneOf, optional, text } from '../kit/options.ts';

export const characterName = optional(text("Your character's name", { max: LONGEST_NAME }));

/** Makes the character, and shows its player the sheet. */
export function enrol(options: TableCommand<'join'>['options']): Intent {
  return {
    play: { type: 'join', options },
    reply: (sitting) => newSheet(characterSheet(sitting.play, ownCharacter(sitting))),
  };
}

function classNamed(catalogue: Catalogue, typed: string): CharacterClass {
  return catalogue.classes.get(choose({ what: 'class', option: 'class' }, typed, classChoices({ catalogue })));
}

function prospectOf(catalogue: Catalogue, characterClass: CharacterClass, rolled: Scores, answers: Answers): Prospect {
  const chosen = answers.trade === undefined ? undefined : legalTrades(characterClass, rolled)[answers.trade];
  const spells = startingSpells(catalogue, characterClass).map((value) => ({ label: value.id, value }));
  return {
    characterClass,
    rolled,
    traded: chosen ?? bestTrade(characterClass, rolled),
    spell: answers.spell === undefined ? undefined : choose({ what: 'spell', option: 'spell' }, answers.spell, spells),
  };
}

/** The first question that `answers` leave open. */
function question(catalogue: Catalogue, scores: Scores, given: Answers): Message {
  const characterClass = given.class === undefined ? undefined : classNamed(catalogue, given.class);
  if (!characterClass || !meetsRequirements(characterClass, scores))
    return classQuestion(catalogue, scores, characterClass);
  const answers = { class: characterClass.id, trade: given.trade, spell: given.spell };
  const prospect = prospectOf(catalogue, characterClass, scores, answers);
  const spells = startingSpells(catalogue, characterClass);
  if (spells.length > 0 && !prospect.spell) return spellQuestion(answers, characterClass, spells);
  return alignmentQuestion(catalogue, answers, prospect);
}

/** Opens the guide. The scores are stored before anybody sees them. */
export function openGuide(sitting: Sitting, name: string | undefined, answers: Answers): Intent {
  const { catalogue } = sitting.play;
  const draft = draftOf(sitting);
  if (draft && draft.name === name) return { show: question(catalogue, draft.scores, answers), replacing: true };
  return {
    play: { type: 'roll-scores', options: { name } },
    reply: (rolled) => question(catalogue, scoresFor(rolled), answers),
  };
}

/** Every button, menu and form of the guide. */
export const joining = defineCommand({
  name: 'joining',
  options: {
    class: optional(text('The class')),
    trade: optional(integer('Which trade', 0, 1000)),
    spell: optional(text('The first spell')),
    alignment: optional(oneOf('The alignment', ALIGNMENTS)),
    name: characterName,
    rest: flag('Roll the rest'),
    done: flag('The form is filled in'),
  },
  run({ name: typed, ...answers }, context) {
    const sitting = seated(context);
    const { catalogue } = sitting.play;
    const draft = draftOf(sitting);
    // A guide left open from an earlier character has answers for other scores.
    if (!draft) return openGuide(sitting, undefined, {});
    const name = typed ?? draft.name;
    if (answers.rest && answers.class === undefined) return enrol({ name });

    const characterClass = answers.class === undefined ? undefined : classNamed(catalogue, answers.class);
    const settled = answers.rest || answers.alignment;
    if (!settled || !characterClass || !meetsRequirements(characterClass, draft.scores))
      return openGuide(sitting, draft.name, answers);
    if (!answers.rest && !answers.done && name === undefined) return { form: nameForm(answers) };
    const { traded, spell } = prospectOf(catalogue, characterClass, draft.scores, answers);
    return enrol({ name, class: characterClass.id, trade: traded, spell: spell?.id, alignment: answers.alignment });
  },
});
