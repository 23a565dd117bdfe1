import type { Stance } from '../../crawl/dungeon/level.ts';
import type { EncounterEvent } from '../../crawl/encounter/events.ts';
import { aside, capitalised, lines, list, Markdown, md } from '../markdown.ts';
import { checkWorking, counted, sighted, who, withBonus } from '../words.ts';
import type { Narrators } from './narrators.ts';

const STANCES: Record<Stance, [one: string, many: string]> = {
  attacking: ['attacks!', 'attack!'],
  hostile: ['is hostile, and about to attack.', 'are hostile, and about to attack.'],
  uncertain: ['watches, undecided.', 'watch, undecided.'],
  indifferent: ['lets the party be.', 'let the party be.'],
  friendly: ['seems glad of the company.', 'seem glad of the company.'],
};

const APPEARANCES = { here: 'The party meets', wandering: 'Out of the dark, the party meets', again: 'Still here:' };
const SURPRISES = { party: 'The party is taken by surprise.', foes: 'The party has the advantage of surprise.' };
const BAITS = { food: 'drops food', treasure: 'scatters its coins', oil: 'fires a flask of oil behind it' };

const CHASES = {
  'not-followed': 'Nothing follows.',
  outran: 'The pursuit is left behind.',
  'lost-them': 'The pursuit is shaken off.',
  outlasted: 'At last the pursuit gives up.',
  caught: '**The party is caught**, and must turn and fight.',
};

export const encountering: Narrators<EncounterEvent> = {
  met: ({ foes, how, surprised }) =>
    lines(
      capitalised(md`${APPEARANCES[how]} **${list(foes.map(sighted))}**, ${foes[0]?.distance}' away.`),
      ...foes.map(
        ({ description }) =>
          how !== 'again' && description && aside(description.replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')),
      ),
      surprised && SURPRISES[surprised],
    ),
  stance: ({ stance, many, person, roll }) =>
    md`${many ? 'They' : (person ?? 'It')} ${STANCES[stance][many ? 1 : 0]}${roll && md` (Reaction 2d6: ${withBonus(roll.dice, roll.bonus)})`}`,
  spoke: ({ gold, food, ...event }) =>
    md`${who(event.who)} steps forward to talk${(gold || food) && md`, and offers ${list([!!gold && md`${gold} gp`, food && 'food'])}`}.`,
  waited: () => md`The party waits and watches.`,
  'moved-on': ({ many }) => (many ? md`The wanderers go on their way.` : md`The wanderer goes on its way.`),
  fled: () => md`The party turns and runs.`,
  bait: ({ bait, roll }) =>
    md`The party ${BAITS[bait]}, ${roll?.passed ? 'and that does it' : 'to no effect'}${roll && md` (${checkWorking(roll)})`}.`,
  chase: ({ outcome, rounds }) =>
    lines(rounds > 1 && md`The chase lasts ${counted(rounds, 'round')}.`, new Markdown(CHASES[outcome])),
  victory: () => md`**The fight is over.**`,
  'monster-xp': ({ xp }) => md`That was worth ${xp} XP.`,
};
