import type { Payment, Service, Terms, TownEvent, XpShare } from '../../crawl/town/events.ts';
import { goldValue } from '../../rules/belongings.ts';
import type { HiringReaction } from '../../rules/tables/reaction.ts';
import { type Inline, joined, lines, list, type Markdown, md } from '../markdown.ts';
import { common, counted, signed, some, thing, things, who, withBonus } from '../words.ts';
import type { Narrators } from './narrators.ts';

/** Those who get the same are named together. */
function paymentsText(payments: readonly Payment[]): Markdown {
  const sums = [...new Set(payments.map(({ gold }) => gold))].map((sum) => {
    const names = payments.filter(({ gold }) => gold === sum).map(({ name }) => name);
    return md`${list(names)} ${sum} gp${names.length > 1 && ' each'}`;
  });
  return joined(sums, ' · ');
}

function xpShareText({ retainer, percent, gained, capped, xp, next, ...share }: XpShare): Markdown {
  const working = joined(
    [retainer && 'half, as a retainer', percent !== 0 && `${signed(percent)}%`, capped && 'one level at a time'],
    ', ',
  );
  return md`${who(share.who)} **+${gained}**${working.source && md` (${working})`} → ${xp}${!!next && md`/${next}`}`;
}

export function termsText({ fee, share }: Terms): string {
  return `${fee > 0 ? `${fee} gp a day` : 'no wage'} and a ${share < 1 ? 'half' : 'full'} share`;
}

/** "Sleep ×2, Light". */
export function spellsText(spells: readonly string[]): Markdown {
  const copies = (spell: string): number => spells.filter((other) => other === spell).length;
  return joined(
    [...new Set(spells)].map((spell) => (copies(spell) > 1 ? `${spell} ×${copies(spell)}` : spell)),
    ', ',
  );
}

const RITES: Record<Service, string> = {
  'light wounds': 'tend the wounds of',
  'serious wounds': 'labour over the wounds of',
  paralysis: 'chafe the limbs of',
  poison: 'brew an antidote for',
  disease: 'pray for the health of',
  curse: 'ring bells against any curse on',
  petrification: 'send for a wizard to see to',
  'raise dead': 'call out the name of',
  burial: 'bury',
};

const ANSWERS: Record<HiringReaction, Inline> = {
  'ill-will': 'takes offence, and tells the whole town: −1 to later offers here',
  refused: 'says no',
  'roll-again': 'dithers, and wanders off',
  accepted: md`**signs on**`,
  eager: md`**signs on eagerly**, at +1 loyalty`,
};

const LOYALTY = {
  peril: { held: 'stands firm', broken: md`**runs for it**, and will not be back` },
  adventure: { held: 'will come again', broken: md`**has had enough**, and quits` },
};

export const townLife: Narrators<TownEvent> = {
  'came-home': ({ town }) => md`The party climbs back into daylight, and returns to ${town}.`,
  'xp-awarded': ({ sources: { monsters, treasure, referee, story }, total, each, shares }) => {
    const parts = [
      !!monsters && md`${monsters} for monsters`,
      !!treasure && md`${treasure} for treasure`,
      !!referee && md`${referee} from the referee`,
      !!story && md`${story} as a reward`,
    ];
    const sum = !!monsters && !!treasure && md` = ${total}`;
    const division = shares.length > 1 && md`, ÷ ${shares.length} = ${each} each`;
    return lines(md`**Experience:** ${joined(parts, ' + ')}${sum}${division}.`, ...shares.map(xpShareText));
  },
  levelled: ({ level, hp, learned, ...event }) =>
    md`⭐ **${who(event.who)} reaches level ${level}**, gaining ${hp} hp${learned.length > 0 && md` and learning ${list(learned)}`}.`,
  'loot-divided': ({ coins, gold, shares, payments }) => {
    const found = coins && things({ coins, items: [] });
    const pile = coins && goldValue(coins) !== coins.gp ? md`${found} make ${gold} gp` : md`${gold} gp`;
    return shares === 1 && payments.length === 1
      ? md`**Loot:** ${pile}, all for ${payments[0]?.name}.`
      : md`**Loot:** ${pile}, in ${shares} shares: ${paymentsText(payments)}.`;
  },
  'gems-owed': ({ gold, payments }) => md`Owed out of ${gold} gp in gems, once sold: ${paymentsText(payments)}.`,
  'debts-paid': ({ payments }) => md`Retainers are paid first: ${paymentsText(payments)}.`,
  bought: ({ to, gold, pooled, readied, purse, ...event }) => {
    const price = md`${gold > 0 ? md`${gold} gp` : 'nothing'}${pooled && ', with help from party funds'}`;
    return md`${who(event.who)} buys ${to && md`${who(to)} `}${some(event.thing)} for ${price}${readied && ', put straight to use'}. Purse: ${purse} gp.`;
  },
  sold: ({ gold, ...event }) =>
    md`${who(event.who)} sells ${things({ coins: {}, items: event.things })} for **${gold} gp**.`,
  restocked: ({ bought, gold, alms, short }) =>
    lines(
      bought.length > 0 && md`The party lays in ${list(bought.map(some))}, for ${gold} gp.`,
      alms.length > 0 && md`The temple will not see anyone go down with nothing, and gives ${list(alms.map(some))}.`,
      short.length > 0 && md`The money does not stretch to ${list(short.map(some), 'or')}.`,
    ),
  treated: ({ service, gold, ...event }) => md`For ${gold} gp, the priests ${RITES[service]} ${who(event.who)}.`,
  raised: ({ days, ...event }) =>
    md`**${who(event.who)} lives again**, with 1 hp. For ${days} days: half speed, and no fighting, casting or healing.`,
  buried: ({ heir, gold, ...event }) =>
    lines(
      md`**${who(event.who)} is laid to rest.**`,
      event.things.length > 0 && md`${who(heir)} inherits ${list(event.things.map(thing))}.`,
      gold > 0 && md`The purse of ${gold} gp goes to ${who(heir)}.`,
    ),
  'left-in-town': (event) => md`Left at the inn, being too much to carry: ${list(event.things.map(thing))}.`,
  slept: ({ length, inTown, days, turns, broken }) => {
    const time = days > 0 ? counted(days, 'day') : counted(turns, 'turn');
    if (broken) return md`The party makes camp, but is **disturbed** after ${time}.`;
    if (length === 'night') return inTown ? md`The party sleeps at the inn.` : md`The party sleeps for eight hours.`;
    return md`The party rests ${inTown ? 'at the inn' : 'in camp'} for ${time}.`;
  },
  recovered: ({ healed }) => md`Mended by rest: ${list(healed.map(({ hp, ...one }) => md`${who(one.who)} ${hp} hp`))}.`,
  'rest-cut-short': () => md`There is too little food or water to stay another day.`,
  'last-day-to-raise': (event) => md`**This is the last day on which the temple can raise ${who(event.who)}.**`,
  memorised: ({ casters }) =>
    lines(...casters.map(({ spells, ...caster }) => md`${who(caster.who)} memorises ${spellsText(spells)}.`)),
  'too-soon-for-spells': () => md`Spells can be memorised only once a day.`,
  prepared: ({ spells, now, ...event }) =>
    md`${who(event.who)} ${now ? 'memorises' : 'will wake with'} ${spellsText(spells)}.`,
  'spell-learned': ({ spell, instead, ...event }) => md`${who(event.who)} studies **${spell}** instead of ${instead}.`,
  'offer-made': ({ to, className, level, terms, rolls, bonus, reaction, ...event }) =>
    lines(
      md`${who(event.who)} offers ${who(to)}, a level ${level} ${common(className)}, ${termsText(terms)}.`,
      md`${who(to)} ${ANSWERS[reaction]} (2d6: ${rolls.map((roll) => withBonus(roll, bonus)).join(', then ')}).`,
    ),
  wages: ({ days, gold, outcome, ...event }) =>
    outcome === 'unpaid'
      ? md`Nobody can find the ${gold} gp that ${who(event.who)} is due: −1 loyalty.`
      : md`${who(event.who)} is ${outcome} ${gold} gp for ${counted(days, 'day')}${outcome === 'owed' && ', once the gems are sold'}.`,
  loyalty: ({ occasion, roll, loyalty, held, ...event }) =>
    md`${who(event.who)} ${LOYALTY[occasion][held ? 'held' : 'broken']} (2d6: ${roll}, loyalty ${loyalty}).`,
  'retainer-left': ({ dismissedBy, ...event }) =>
    dismissedBy
      ? md`${who(dismissedBy)} lets ${who(event.who)} go.`
      : md`With nobody left to work for, ${who(event.who)} takes leave of the party.`,
  'handed-over': ({ to, ...event }) =>
    md`${who(event.who)} leaves ${list(event.things.map(thing))} ${to ? md`with ${who(to)}` : 'behind'}.`,
};
