import type { ItemKind } from '../../rules/catalogue/item.ts';
import { mayUse } from '../../rules/characters/gear.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import { type Character, isDead } from '../../rules/creature.ts';
import { DAY } from '../../rules/time.ts';
import type { Play } from '../play.ts';
import { characterAc } from '../stats.ts';
import { stackChoices } from '../things/labels.ts';
import { partyGold } from '../things/money.ts';
import { type Thing, thingOf } from '../things/thing.ts';
import { requireTown, retainersOf } from '../town/dealings.ts';
import type { Service, Terms } from '../town/events.ts';
import { applicantFor, applicants, BARGAINS, OFFERS, type Offer, termsOf } from '../town/hire.ts';
import { lessonChoices, levelOfSpell, mayChangeMind, preparable, spellName } from '../town/prepare.ts';
import { timeLeftToRaise } from '../town/raise.ts';
import { offerFor, treasureToSell, worthOf } from '../town/sell.ts';
import { priceOf, wareChoices } from '../town/shop.ts';
import { inNeedOf, PAID_SERVICES, RITES } from '../town/temple.ts';

// What one player is shown at each of the town's counters.

export interface ShopView {
  purse: number;
  partyGold: number;
  /** Only those that the customer could use. */
  wares: {
    label: string;
    plural: string;
    kind: ItemKind;
    price: number;
    bundle: number;
    damage?: string;
    ac?: number;
  }[];
}

export function shopView(play: Play, buyer: Character, customer: Character): ShopView {
  requireTown(play);
  const usable = wareChoices(play).filter(({ value }) =>
    mayUse(play.catalogue, customer, { item: value.id, count: 1 }),
  );
  return {
    purse: buyer.purse,
    partyGold: partyGold(play),
    wares: usable.map(({ label, value: ware }) => {
      const { kind, plural, bundle, damage, ac } = ware;
      return { label, plural, kind, bundle, damage, ac, price: priceOf(ware, 1) };
    }),
  };
}

export interface SaleView {
  treasure: number;
  offers: { label: string; thing: Thing; gold: number }[];
}

export function saleView(play: Play, owner: Character): SaleView {
  requireTown(play);
  const offers = stackChoices(play.catalogue, owner.items).flatMap(({ label, value: stack }) => {
    const gold = offerFor(play, stack);
    return gold ? { label, gold, thing: thingOf(play.catalogue, stack) } : [];
  });
  return { treasure: worthOf(play, treasureToSell(play)), offers: offers.sort((a, b) => b.gold - a.gold) };
}

export interface TempleView {
  partyGold: number;
  fees: { service: Service; fee: number }[];
  /** What each of the party plainly needs. */
  treatments: { service: Service; patient: string; fee: number }[];
  /** With the whole days left in which to raise them, negative when there are none. */
  dead: { name: string; daysLeft: number }[];
}

export function templeView(play: Play): TempleView {
  requireTown(play);
  const fees = PAID_SERVICES.map((service) => ({ service, fee: RITES[service].fee }));
  const treatments = fees.flatMap(({ service, fee }) =>
    inNeedOf(play, service)
      .filter((one) => !isDead(one) || timeLeftToRaise(play, one) >= 0)
      .map(({ name }) => ({ service, fee, patient: name })),
  );
  const dead = inNeedOf(play, 'burial').map((one) => ({
    name: one.name,
    daysLeft: Math.floor(timeLeftToRaise(play, one) / DAY),
  }));
  return { partyGold: partyGold(play), fees, treatments, dead };
}

export interface HandView {
  name: string;
  className: string;
  level: number;
  hp: number;
  ac: number;
}

function handView(play: Play, hand: Character): HandView {
  const { name, level, hp } = hand;
  return { name, level, hp, className: play.catalogue.classes.get(hand.classId).name, ac: characterAc(play, hand) };
}

export interface TavernView {
  most: number;
  retainers: (HandView & Pick<Character, 'retainer'>)[];
  applicants: HandView[];
}

export function tavernView(play: Play, employer: Character): TavernView {
  requireTown(play);
  return {
    most: modifiers(play.catalogue, employer.scores).retainers,
    retainers: retainersOf(play, employer).map((one) => ({ ...handView(play, one), retainer: one.retainer })),
    applicants: applicants(play).flatMap(({ value }) => (value.level <= employer.level ? handView(play, value) : [])),
  };
}

export interface InterviewView extends HandView {
  offers: { offer: Offer; terms: Terms; reaction: number }[];
}

export function interviewView(play: Play, employer: Character, name: string): InterviewView {
  const applicant = applicantFor(play, employer, name);
  return {
    ...handView(play, applicant),
    offers: OFFERS.map((offer) => ({
      offer,
      terms: termsOf(offer, applicant.level),
      reaction: BARGAINS[offer].reaction,
    })),
  };
}

export interface StudyView {
  name: string;
  memorised: string[];
  slots: { spell: string; level: number; choices: string[] }[];
  /** A change takes effect at once, with no need to sleep. */
  now: boolean;
  divine: boolean;
  lessons: { spell: string; instead: string }[];
}

export function studyView(play: Play, caster: Character): StudyView {
  const lessons = play.game.position ? [] : lessonChoices(play, caster);
  return {
    name: caster.name,
    memorised: caster.memorised.map((spell) => spellName(play, spell)),
    slots: caster.prepared.map((spell) => {
      const level = levelOfSpell(play, spell);
      return {
        spell: spellName(play, spell),
        level,
        choices: preparable(play, caster, level).map(({ label }) => label),
      };
    }),
    now: mayChangeMind(play, caster),
    divine: caster.spellBook.length === 0,
    lessons: lessons.map(({ label, value }) => ({ spell: label, instead: value.instead.name })),
  };
}
