import { z } from 'zod';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { foes } from '../../battle/ranks.ts';
import { noticeLooseTreasure } from '../../explore/caches.ts';
import { changePlace, placeState } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { afflict, canAct } from '../../powers/conditions.ts';
import { defineStep, defineTrait, oneOrMore } from '../../powers/define.ts';
import { canSee } from '../../time/light.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import type { Finding, Sign } from './events.ts';
import { presenceIn, presenceOf } from './foresight.ts';
import type { Inquiry, Sense } from './sense.ts';
import { evil, good, magic, magicItems } from './sense-auras.ts';
import { enemies, rooms, sights, sounds, thoughts } from './sense-minds.ts';
import { hiddenThings, secretDoors, stonework, traps } from './sense-secrets.ts';
import { gems, massedMetal, metal, object, treasure } from './sense-treasure.ts';
import { type Spot, survey, throughSchema } from './survey.ts';

const SENSES = {
  traps,
  'secret-doors': secretDoors,
  'hidden-things': hiddenThings,
  stonework,
  magic,
  'magic-items': magicItems,
  evil,
  good,
  thoughts,
  sounds,
  sights,
  rooms,
  enemies,
  metal,
  'massed-metal': massedMetal,
  gems,
  treasure,
  object,
} satisfies Record<string, Sense>;
export type SenseName = keyof typeof SENSES;

const searchSchema = z.strictObject({
  what: z.enum(Object.keys(SENSES) as SenseName[]),
  feet: z.int().min(0),
  through: throughSchema.default('doors'),
  about: oneOrMore(z.string()).default([]),
  /** The clock at which it was cast. */
  since: z.int().default(0),
});
type Search = z.infer<typeof searchSchema>;

function signsIn(inquiry: Inquiry, sense: Sense, spot: Spot): Sign[] {
  const { play } = inquiry;
  const presence = sense.creatures && spot.offset && presenceIn(play, spot.place);
  const living = (presence && sense.creatures?.(inquiry, presence)) || [];
  if (living.length > 0) changePlace(play, spot.place.id).expected = true;
  return [...living, ...(sense.place?.(inquiry, spot) ?? [])];
}

function inTheDungeon(inquiry: Inquiry, { what, feet, through, since }: Search): Finding[] {
  const { play, inPassing } = inquiry;
  const sense: Sense = SENSES[what];
  const isNews = ({ place }: Spot): boolean => !inPassing || placeState(play, place.id).sensed?.[what] !== since;
  const found = new Map(survey(play, feet, through).map((spot) => [spot, signsIn(inquiry, sense, spot)]));
  const telling = [...found.keys()].filter((spot) => found.get(spot)?.length);
  const picked = sense.single?.(inquiry, telling);
  return (picked ? [picked] : telling)
    .filter((spot) => sense.keepsTrack || isNews(spot))
    .flatMap((spot) => {
      const state = changePlace(play, spot.place.id);
      state.sensed = { ...state.sensed, [what]: since };
      return (found.get(spot) ?? []).map((sign) => ({ ...sign, offset: spot.offset }));
    });
}

/** What a sense shows of those whom the party has met, and of whomever else is named. */
function atHand(inquiry: Inquiry, { what, feet }: Search, others: readonly Creature[] = []): Finding[] {
  const { encounter } = inquiry.play.game;
  const sense: Sense = SENSES[what];
  const near =
    encounter && presenceOf({ ...encounter, groups: encounter.groups.filter(({ distance }) => distance <= feet) });
  const gear = [...others, ...(near?.creatures ?? [])].flatMap((creature) => sense.atHand?.(inquiry, creature) ?? []);
  return [...((near && sense.creatures?.(inquiry, near)) ?? []), ...gear];
}

function report(play: Play, user: Creature, { what }: Search, findings: Finding[]): void {
  const { bearingOnly }: Sense = SENSES[what];
  play.tell({ type: 'sensed', who: named(user), sense: what, findings, bearingOnly });
}

/** It tells the party what it senses as the party moves, and on meeting anyone. Lent by `detect`. */
export const detects = defineTrait(
  'detects',
  () => searchSchema,
  (search) => {
    const inPassing = (play: Play, self: Creature, find: typeof inTheDungeon): void => {
      if (!play.game.party.includes(self) || !canAct(play, self)) return;
      const findings = find({ play, about: search.about, inPassing: true }, search);
      if (findings.length > 0) report(play, self, search, findings);
    };
    const sense: Sense = SENSES[search.what];
    return {
      arrives: ({ play, self }) => inPassing(play, self, inTheDungeon),
      // Who they are and what mood they are in is plain by now, but their auras are not.
      met: ({ play, self }) => sense.atHand && foes(play).length > 0 && inPassing(play, self, atHand),
    };
  },
);

/** Tells the party what is really in range. With a `kind`, it lasts, and tells of whatever comes into range. */
export const detect = defineStep(
  'detect',
  () =>
    searchSchema
      .omit({ since: true })
      .extend({ ...durationSchema.shape, feet: amountSchema, kind: z.string().min(1).optional() }),
  (casting, { what, through, about, kind, feet: range, ...duration }) => {
    const { play, by, source, casterLevel, chosen } = casting;
    const { party, clock } = play.game;
    if (!by || !isAlive(by) || !party.includes(by)) return;
    const terms = { what, through, about: chosen ? [chosen] : about, feet: rollAmount(casting, range) };
    const search = { ...terms, since: clock };
    const sense: Sense = SENSES[what];
    // A bearing goes stale as the party moves, so one that points can be asked again.
    const again = sense.single && { use: { name: 'take a bearing' }, does: { steps: [{ detect: terms }] } };
    if (kind)
      afflict(play, by, {
        kind,
        source,
        casterLevel,
        until: endOf(casting, duration),
        grants: { detects: search, ...again },
      });
    const inquiry = { play, about: search.about, inPassing: false };
    report(play, by, search, [...atHand(inquiry, search, party), ...inTheDungeon(inquiry, search)]);
    if (play.game.position && !play.game.encounter && canSee(play)) noticeLooseTreasure(play);
  },
);
