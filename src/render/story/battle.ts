import type { BattleEvent, Harm, Idleness } from '../../crawl/battle/events.ts';
import { MELEE } from '../../crawl/state/encounter.ts';
import { capitalised, joined, list, type Markdown, md } from '../markdown.ts';
import { bandDoes, common, d20Working, spaced, spellName, thing, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

const IDLENESS: Record<Idleness, string> = {
  holds: 'holds back',
  'out-of-reach': 'cannot reach the enemy yet',
  reloading: 'reloads',
  'no-weapon': 'has nothing left to shoot',
};

function harmDone({ amount, defence }: Harm): Markdown {
  if (defence === 'immune') return md`and it does no harm at all`;
  return md`for **${amount}**${defence && ', less than it should'}`;
}

/** A stat line that says only "weapon" tells a reader nothing. */
export function weaponName({ weapon }: { weapon: string }): string | undefined {
  return /^weapon$/i.test(weapon) ? undefined : common(weapon);
}

export function moraleText({ who: band, held }: Extract<BattleEvent, { type: 'morale' }>, rolls: number[]): Markdown {
  const outcome = held
    ? bandDoes(band, 'stands firm', 'stand firm')
    : bandDoes(band, 'breaks and runs', 'break and run');
  return capitalised(md`${outcome} (morale 2d6: ${joined(rolls, ', then ')}).`);
}

export const battling: Narrators<BattleEvent> = {
  ordered: ({ order, kind, target, using = '', ...event }) => {
    const doing = kind
      ? md`${kind === 'spell' ? md`cast ${spellName(using)}` : `use the ${common(using)}`}${target && md` on ${who(target)}`}`
      : md`${order === 'turn' ? 'turn the undead' : order}${target && md` ${who(target)}`}${using && md` (${common(using)})`}`;
    return md`${who(event.who)} will ${doing}.`;
  },
  round: ({ number, surprised }) =>
    md`**Round ${number}**${surprised && md` (the ${surprised === 'party' ? 'party is' : 'enemy is'} surprised)`}`,
  initiative: ({ party, foes }) =>
    md`The ${party > foes ? 'party' : 'enemy'} is quicker (initiative ${Math.max(party, foes)} to ${Math.min(party, foes)}).`,
  'initiative-order': ({ rolls }) =>
    md`Initiative: ${joined(
      rolls.map((roll) => md`${who(roll.who)} ${roll.total}`),
      ', ',
    )}.`,
  'closed-in': ({ who: band, distance }) => {
    const movers = band ? bandDoes(band, 'closes', 'close') : 'the party closes';
    return capitalised(md`${movers} ${distance <= MELEE ? 'to melee' : md`to ${distance}'`}.`);
  },
  attack: ({ target, weapon, roll, harm, times, ...event }) => {
    const working = joined(
      [weaponName({ weapon }), roll && d20Working(roll), !!harm?.amount && !!times && `damage ×${times}`],
      ', ',
    );
    const outcome =
      roll?.passed === false ? md`misses ${who(target)}` : md`hits ${who(target)}${harm && md` ${harmDone(harm)}`}`;
    return md`${subject(event.who)} ${outcome}${working.source && md` (${working})`}.`;
  },
  idle: (event) => md`${subject(event.who)} ${IDLENESS[event.why]}.`,
  hindered: ({ by, ...event }) => md`${subject(event.who)} is ${spaced(by)}, and can do nothing.`,
  hid: (event) => md`${who(event.who)} slips into the shadows.`,
  routed: ({ who: band }) => capitalised(md`**${bandDoes(band, 'turns', 'turn')} tail.**`),
  'gear-destroyed': ({ spared, ...event }) =>
    md`All that ${who(event.who)} carried is destroyed${spared.length > 0 && md`, except ${list(spared.map(thing))}`}.`,
  'cannot-hurt': ({ who: band }) =>
    md`**No weapon that the party carries can hurt ${bandDoes(band, '', '').trimEnd()}.** Try magic, or flee.`,
  planned: ({ who: band, order }) =>
    capitalised(md`${bandDoes(band, 'has its', 'have their')} orders for the coming round: ${common(order)}.`),
  withdrew: (event) => md`${subject(event.who)} falls back to the rear.`,
  fell: ({ foe, forGood, ...event }) => {
    if (!forGood) return capitalised(md`**${who(event.who)} falls**, but the wounds are already closing.`);
    return foe ? capitalised(md`**${who(event.who)} is slain.**`) : md`💀 **${subject(event.who)} is dead.**`;
  },
  morale: (event) => moraleText(event, [event.roll]),
  'got-away': ({ who: band, surrendered }) =>
    capitalised(
      md`${surrendered ? bandDoes(band, 'gives up', 'give up') : bandDoes(band, 'is gone into the dark', 'are gone into the dark')}.`,
    ),
};
