import { buildNpc } from '../../rules/characters/npc.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import { npcPartiesTable } from '../../rules/characters/tables.ts';
import type { Character } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { freshStream, pick } from '../../rules/dice/stream.ts';
import { nextId } from '../../rules/ids.ts';
import { fold } from '../../rules/names.ts';
import { type HiringReaction, hiringReactionFor } from '../../rules/tables/reaction.ts';
import { DAY } from '../../rules/time.ts';
import { type Choice, choose } from '../choose.ts';
import { named } from '../named.ts';
import { forHire, lendAbilities } from '../npcs.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { fallIn } from '../roster.ts';
import { partners, requireTown, retainersOf } from './dealings.ts';
import type { Terms } from './events.ts';

const APPLICANTS = 4;
const MOST_WAVERINGS = 10;

export const OFFERS = ['mean', 'fair', 'generous', 'lavish'] as const;
export type Offer = (typeof OFFERS)[number];

/** The wage is for each of the retainer's levels. */
export const BARGAINS: Record<Offer, Terms & { reaction: number }> = {
  mean: { fee: 0, share: 0.5, reaction: -1 },
  fair: { fee: 1, share: 0.5, reaction: 0 },
  generous: { fee: 2, share: 1, reaction: 1 },
  lavish: { fee: 10, share: 1, reaction: 2 },
};

export function termsOf(offer: Offer, level: number): Terms {
  return { fee: BARGAINS[offer].fee * level, share: BARGAINS[offer].share };
}

/** New faces come each week, and after each adventure. */
function batchOf({ game }: Play): string {
  return `${Math.floor(game.clock / (7 * DAY))} ${game.town.adventures}`;
}

function approached(play: Play): string[] {
  const { approached } = play.game.town;
  return approached?.batch === batchOf(play) ? approached.names : [];
}

/** Who is looking for work. They are rolled afresh from the seed each time, so that looking changes nothing. */
export function applicants(play: Play): Choice<Character>[] {
  const { catalogue, game } = play;
  const highest = Math.max(1, ...partners(play).map(({ level }) => level));
  const taken = new Set([...game.party.map(({ name }) => name), ...approached(play)].map(fold));
  const strangers = Array.from({ length: APPLICANTS }, (_, index) => {
    const stream = freshStream(game.dice.seed, `applicant ${batchOf(play)} ${index}`);
    const classId = pick(stream, npcPartiesTable.rows(catalogue)).class;
    // Half are always beginners, so that a new character has someone to hire.
    const level = stream.die(index < APPLICANTS / 2 ? 1 : highest);
    return buildNpc({ catalogue, ruleset: game.ruleset, stream }, { id: '', classId, level });
  });
  return [...forHire(play), ...strangers]
    .filter(({ name }) => !taken.has(fold(name)) && taken.add(fold(name)))
    .map((npc) => ({ label: npc.name, aliases: [catalogue.classes.get(npc.classId).name], value: npc }));
}

/** The applicant meant, if this employer could take them on. */
export function applicantFor(play: Play, employer: Character, name: string): Character {
  requireTown(play);
  const most = modifiers(play.catalogue, employer.scores).retainers;
  if (retainersOf(play, employer).length >= most)
    throw new Refusal({ code: 'retainer-limit', name: employer.name, most });
  const applicant = choose({ what: 'applicant', option: 'applicant' }, name, applicants(play));
  if (applicant.level > employer.level)
    throw new Refusal({ code: 'outranked', name: applicant.name, level: applicant.level });
  return applicant;
}

function rollAnswer(play: Play, bonus: number): { rolls: number[]; reaction: HiringReaction } {
  const rolls: number[] = [];
  let reaction: HiringReaction = 'roll-again';
  while (reaction === 'roll-again' && rolls.length < MOST_WAVERINGS) {
    const rolled = roll('2d6', play.dice.stream('town'));
    rolls.push(rolled);
    reaction = hiringReactionFor(play.catalogue, rolled + bonus);
  }
  return { rolls, reaction };
}

/** Each applicant hears one offer. */
export function hire(play: Play, employer: Character, options: { applicant: string; offer?: Offer }): void {
  const { catalogue, game, setting } = play;
  const { offer = 'fair' } = options;
  const applicant = applicantFor(play, employer, options.applicant);
  const { level, name, classId } = applicant;
  const charisma = modifiers(catalogue, employer.scores);
  const illWill = game.town.grudges.filter((town) => town === setting.town.name).length;
  const bonus = charisma.reaction + BARGAINS[offer].reaction - illWill;
  const answer = rollAnswer(play, bonus);
  const terms = termsOf(offer, level);
  const className = catalogue.classes.get(classId).name;
  game.town.approached = { batch: batchOf(play), names: [...approached(play), name] };
  play.tell({
    type: 'offer-made',
    who: named(employer),
    to: named(applicant),
    className,
    level,
    terms,
    bonus,
    ...answer,
  });

  if (answer.reaction === 'ill-will') game.town.grudges.push(setting.town.name);
  if (answer.reaction !== 'accepted' && answer.reaction !== 'eager') return;
  const retainer = { employer: employer.id, loyalty: charisma.loyalty + Number(answer.reaction === 'eager'), ...terms };
  const hireling = { ...applicant, id: nextId(game.ids, 'character'), purse: 0, retainer };
  fallIn(play, hireling);
  lendAbilities(play, hireling);
  if (hireling.template) game.town.hired = [...(game.town.hired ?? []), hireling.template];
}
