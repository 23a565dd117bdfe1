import { applicants, OFFERS } from '../src/crawl/town/hire.ts';
import { interviewView, tavernView } from '../src/crawl/views/counter-views.ts';
import { interview, tavernCounter } from '../src/render/offers/town-counters.ts';
import { ownCharacter } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { nameOf, oneOf, optional, text } from './kit/options.ts';

export const hire = defineCommand({
  name: 'hire',
  topic: 'Town',
  description: 'Take on a retainer, or see who is looking for work',
  options: {
    applicant: optional(nameOf('Who to make an offer to', ({ play }) => (play.game.position ? [] : applicants(play)))),
    offer: optional(oneOf('The pay. Fair by default: 1 gp a day for each level, and a half share', OFFERS)),
  },
  run({ applicant, offer }, context) {
    if (applicant !== undefined) return { play: { type: 'hire', options: { applicant, offer } } };
    const sitting = seated(context);
    return { show: tavernCounter(tavernView(sitting.play, ownCharacter(sitting))) };
  },
});

export const interviewApplicant = defineCommand({
  name: 'interview',
  options: { applicant: text('Whom') },
  run({ applicant }, context) {
    const sitting = seated(context);
    return { show: interview(interviewView(sitting.play, ownCharacter(sitting), applicant)), replacing: true };
  },
});
