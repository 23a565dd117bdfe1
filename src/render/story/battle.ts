import type { BattleEvent, Harm, Idleness } from '../../crawl/battle/events.ts';
import { MELEE } from '../../crawl/state/encounter.ts';
import { capitalised, joined, type Markdown, md } from '../markdown.ts';
import { bandDoes, common, d20Working, who } from '../words.ts';
import type { Narrators } from './narrators.ts';

const IDLENESS: Record<Idleness, string> = {
  holds: 'holds back',
  'out-of-reach': 'cannot reach the enemy yet',
  reloading: 'reloads',
  blind: 'cannot see to strike',
  'no-weapon': 'has nothing left to shoot',
};

export function harmDone({ amount, defence }: Harm): Markdown {
  if (defence === 'immune') return md`and it does no harm at all`;
  return md`for **${amount}**${defence && ', less than it should'}`;
}

export const battling: Narrators<BattleEvent> = {
  ordered: ({ order, target, using, ...event }) =>
    md`${who(event.who)} will ${order}${target && md` ${who(target)}`}${using && md` (${common(using)})`}.`,
  round: ({ number, surprised }) =>
    md`**Round ${number}**${surprised && md` (the ${surprised === 'party' ? 'party is' : 'enemy is'} surprised)`}`,
  initiative: ({ party, foes }) =>
    md`The ${party > foes ? 'party' : 'enemy'} is quicker (initiative ${party} to ${foes}).`,
  'initiative-order': ({ rolls }) =>
    md`Initiative: ${joined(
      rolls.map((roll) => md`${who(roll.who)} ${roll.total}`),
      ', ',
    )}.`,
  'closed-in': ({ who: band, distance }) => {
    const movers = band ? bandDoes(band, 'closes', 'close') : 'the party closes';
    return capitalised(md`${movers} ${distance <= MELEE ? 'to melee' : md`to ${distance}'`}.`);
  },
  attack: ({ target, weapon, roll, harm, ...event }) => {
    const working = joined([common(weapon), roll && d20Working(roll)], ', ');
    const outcome =
      roll?.passed === false ? md`misses ${who(target)}` : md`hits ${who(target)}${harm && md` ${harmDone(harm)}`}`;
    return md`${event.who.kind === 'monster' ? capitalised(md`${who(event.who)}`) : who(event.who)} ${outcome} (${working}).`;
  },
  idle: (event) => md`${who(event.who)} ${IDLENESS[event.why]}.`,
  withdrew: (event) => md`${who(event.who)} falls back to the rear.`,
  fell: ({ foe, forGood, ...event }) => {
    if (!forGood) return capitalised(md`**${who(event.who)} falls**, but the wounds are already closing.`);
    return foe ? capitalised(md`**${who(event.who)} is slain.**`) : md`💀 **${who(event.who)} is dead.**`;
  },
  morale: ({ who: band, roll, held }) =>
    capitalised(
      md`${held ? bandDoes(band, 'stands firm', 'stand firm') : bandDoes(band, 'breaks and runs', 'break and run')} (morale 2d6: ${roll}).`,
    ),
  'got-away': ({ who: band, surrendered }) =>
    capitalised(
      md`${surrendered ? bandDoes(band, 'gives up', 'give up') : bandDoes(band, 'is gone into the dark', 'are gone into the dark')}.`,
    ),
};
