import type {
  HandView,
  InterviewView,
  SaleView,
  ShopView,
  TavernView,
  TempleView,
} from '../../crawl/views/counter-views.ts';
import { headline } from '../../rules/names.ts';
import { joined, lines, md, paragraphs } from '../markdown.ts';
import type { Button, Menu, Message } from '../message.ts';
import { armourClass } from '../story/party.ts';
import { termsText } from '../story/town.ts';
import { common, counted, signed, some } from '../words.ts';
import { gp, sellTreasureButton } from './town.ts';

/** `customer` is the retainer being bought for, if any. */
export function shopCounter({ purse, partyGold, wares }: ShopView, retainers: string[], customer?: string): Message {
  const shelf = (placeholder: string, stocks: (kind: string) => boolean): Menu => ({
    placeholder,
    command: 'shop buy',
    // The command ignores `shelf`, but no two menus of a message may be alike.
    options: { for: customer, shelf: placeholder.slice(0, 1) },
    fills: 'item',
    entries: wares
      .filter(({ kind }) => stocks(kind))
      .map(({ label, plural, price, bundle, damage, ac }) => ({
        label: bundle > 1 ? plural : label,
        value: label,
        description: [
          bundle > 1 ? `${bundle} for ${price > 0 ? gp(price) : 'nothing'}` : gp(price),
          damage,
          ac !== undefined && armourClass(ac),
        ]
          .filter(Boolean)
          .join(' · '),
      })),
  });
  const isArms = (kind: string): boolean => kind === 'weapon' || kind === 'ammunition';
  const isArmour = (kind: string): boolean => kind === 'armour' || kind === 'shield';
  return {
    title: customer ? `Shopping for ${customer}` : 'The shops',
    text: md`Your purse holds **${purse} gp**${partyGold > purse && md`, and the whole party has ${partyGold} gp`}. Pick a thing to buy it.`,
    tone: 'town',
    menus: [
      shelf('Gear…', (kind) => !isArms(kind) && !isArmour(kind)),
      shelf('Weapons…', isArms),
      shelf('Armour…', isArmour),
    ],
    buttons: [
      { label: 'Sell', command: 'shop sell' },
      ...retainers
        .filter((name) => name !== customer)
        .map((name) => ({ label: `Buy for ${name}`, command: 'shop buy', options: { for: name } })),
    ],
  };
}

export function saleCounter({ treasure, offers }: SaleView, from?: string): Message {
  const entries = offers.map(({ label, thing, gold }) => ({
    label,
    value: label,
    description: `${gp(gold)} for ${some(thing)}${thing.equipped ? ' (in use)' : ''}`,
  }));
  return {
    title: 'Selling',
    text:
      treasure > 0 || entries.length > 0
        ? md`Gems and jewellery fetch their full price, which the party divides. Gear fetches half. Nobody buys magic.`
        : md`You have nothing that the shops would buy.`,
    tone: 'town',
    menus: [{ placeholder: 'Sell…', command: 'shop sell', options: { from }, fills: 'item', entries }],
    buttons: [...(treasure > 0 ? [sellTreasureButton(treasure)] : []), { label: 'Buy', command: 'shop buy' }],
  };
}

export function templeCounter({ partyGold, fees, treatments, dead }: TempleView): Message {
  const hope = (days: number): string =>
    days < 0
      ? 'is past raising'
      : `can be raised ${days > 0 ? `for ${counted(days, 'more day')}` : 'today, and no later'}`;
  const affordable = treatments.filter(({ fee }) => fee <= partyGold);
  return {
    title: 'The temple',
    text: paragraphs(
      joined(
        fees.map(({ service, fee }) => md`${headline(service)} ${fee} gp`),
        ' · ',
      ),
      lines(
        md`The party has **${partyGold} gp**. Your own purse pays first.`,
        ...dead.map(
          ({ name, daysLeft }) => md`${name} ${hope(daysLeft)}. Burial is free, and passes their things to you.`,
        ),
        treatments.length + dead.length === 0 && md`Nobody looks to need a priest.`,
      ),
    ),
    tone: 'town',
    buttons: [
      ...affordable.map(({ service, patient, fee }) => ({
        label: `${service === 'raise dead' ? 'Raise' : `${headline(service)}:`} ${patient} (${gp(fee)})`,
        command: 'temple',
        options: { service, for: patient },
      })),
      ...dead.map(
        ({ name }): Button => ({
          label: `Bury ${name}`,
          command: 'temple',
          options: { service: 'burial', for: name },
          style: 'danger',
        }),
      ),
    ],
  };
}

function handText({ className, level, hp, ac }: HandView): string {
  return `level ${level} ${common(className)}, ${hp} hp, ${armourClass(ac)}`;
}

export function tavernCounter({ most, retainers, applicants }: TavernView): Message {
  const looking = retainers.length < most ? applicants : [];
  return {
    title: 'Looking for work',
    text: paragraphs(
      lines(...looking.map((hand) => md`**${hand.name}:** ${handText(hand)}`)),
      applicants.length === 0 && md`Nobody else is asking. There will be new faces after an adventure, or in a week.`,
      lines(
        md`You have ${retainers.length} of at most ${counted(most, 'retainer')}.`,
        ...retainers.map(
          ({ retainer, ...hand }) =>
            retainer && md`**${hand.name}:** ${handText(hand)}; ${termsText(retainer)}; loyalty ${retainer.loyalty}`,
        ),
      ),
    ),
    tone: 'town',
    buttons: [
      ...looking.map(({ name }) => ({ label: `Talk to ${name}`, command: 'interview', options: { applicant: name } })),
      ...retainers.map(
        ({ name }): Button => ({
          label: `Dismiss ${name}`,
          command: 'dismiss',
          options: { retainer: name },
          style: 'danger',
        }),
      ),
    ],
  };
}

export function interview({ offers, ...hand }: InterviewView): Message {
  return {
    title: hand.name,
    text: lines(
      md`A ${handText(hand)}, who will hear one offer.`,
      ...offers.map(
        ({ offer, terms, reaction }) =>
          md`**${headline(offer)}:** ${termsText(terms)}${reaction !== 0 && ` (${signed(reaction)} to the roll)`}`,
      ),
    ),
    tone: 'town',
    buttons: offers.map(({ offer }) => ({
      label: `${headline(offer)} offer`,
      command: 'hire',
      options: { applicant: hand.name, offer },
      style: offer === 'fair' ? 'primary' : undefined,
    })),
  };
}
