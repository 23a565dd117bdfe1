import type { BattleEvent } from '../../crawl/battle/events.ts';
import type { GameEvent } from '../../crawl/events.ts';
import { sum } from '../../rules/sum.ts';
import { joined, list, type Markdown, md } from '../markdown.ts';
import { bandDoes, common, d20sWorking, who, withBonus } from '../words.ts';
import { moraleText, weaponName } from './battle.ts';
import { subject } from './narrators.ts';

type Attack = Extract<BattleEvent, { type: 'attack' }>;
type Morale = Extract<BattleEvent, { type: 'morale' }>;
type Line = GameEvent | Markdown;

/** Fewer of the enemy's misses than this are told one by one. */
const MISSES_WORTH_MERGING = 3;

function isUneventful(event: GameEvent): boolean {
  return (
    event.type === 'idle' ||
    event.type === 'initiative' ||
    (event.type === 'attack' && event.harm?.defence === 'immune')
  );
}

/** Attacks that come to nothing in the same way have the same key. */
function vainKey({ foe, target, roll, harm }: Attack): string | undefined {
  if (roll?.passed === false) return foe ? 'foes miss' : `miss ${target.name}`;
  return !foe && harm?.defence === 'immune' ? `no harm ${target.name}` : undefined;
}

function vainLine(first: Attack, attacks: Attack[]): Markdown | undefined {
  const rolls = attacks.flatMap(({ roll }) => roll ?? []);
  const weapons = joined([...new Set(attacks.map(weaponName))], ', ');
  if (first.foe) {
    if (attacks.length < MISSES_WORTH_MERGING) return undefined;
    const dice = rolls.map(({ die, bonus }) => withBonus(die, bonus));
    return md`${attacks.length} enemy attacks miss (${joined([weapons, md`d20: ${joined(dice, ', ')}`], '; ')}).`;
  }
  const names = [...new Set(attacks.map((attack) => (attack.who.name === first.who.name ? subject : who)(attack.who)))];
  if (names.length < 2) return undefined;
  return first.harm
    ? md`${list(names)} hit ${who(first.target)}, and it does no harm at all (${joined([weapons, rolls.length > 0 && d20sWorking(rolls)], '; ')}).`
    : md`${list(names)} miss ${who(first.target)} (${d20sWorking(rolls)}).`;
}

/** A band's tests of morale in one round share the line of the last. */
function moraleLine(test: Morale, events: GameEvent[]): Line | [] {
  const band = ({ who: tested }: Morale): string => bandDoes(tested, '', '');
  const tests = events.filter((event) => event.type === 'morale').filter((other) => band(other) === band(test));
  return test === tests.at(-1)
    ? moraleText(
        test,
        tests.map(({ roll }) => roll),
      )
    : [];
}

function tidyRound(events: GameEvent[]): Line[] {
  const attacks = events.filter((event) => event.type === 'attack');
  return events.flatMap<Line>((event) => {
    if (event.type === 'morale') return moraleLine(event, events);
    if (event.type !== 'attack') return event;
    const key = vainKey(event);
    const alike = key ? attacks.filter((other) => vainKey(other) === key) : [];
    const line = alike.length > 1 && vainLine(event, alike);
    if (!line) return event;
    return event === alike[0] ? line : [];
  });
}

/** A round in which one blow lands on a helpless foe, and nothing else happens. */
function loneBlow([round, blow, ...rest]: GameEvent[] = []): (Attack & { number: number }) | undefined {
  if (round?.type !== 'round' || blow?.type !== 'attack' || blow.roll || rest.length > 0) return undefined;
  return { ...blow, number: round.number };
}

/** Rounds of the same lone blow over and over are told as one. */
function tidyLaterRounds(rounds: GameEvent[][]): Line[] {
  const [round] = rounds;
  if (!round) return [];
  const first = loneBlow(round);
  const blows: NonNullable<typeof first>[] = [];
  for (const blow of rounds.map(loneBlow)) {
    if (!blow || blow.who.name !== first?.who.name || blow.target.name !== first.target.name) break;
    blows.push(blow);
  }
  if (!first || blows.length < 2) return [...tidyRound(round), ...tidyLaterRounds(rounds.slice(1))];
  const total = sum(blows, ({ harm }) => harm?.amount ?? 0);
  return [
    md`\n**Rounds ${first.number}–${blows.at(-1)?.number}**`,
    md`${subject(first.who)} hits ${who(first.target)} ${blows.length} times, for **${total}** in all (${common(first.weapon)}).`,
    ...tidyLaterRounds(rounds.slice(blows.length)),
  ];
}

/**
 * Trims a battle for reading: orders that were carried out at once are not repeated, attacks that come to nothing
 * share a line, and of several rounds in one post, the later ones keep only what mattered.
 */
export function tidyRounds(events: readonly GameEvent[]): Line[] {
  if (!events.some(({ type }) => type === 'round')) return [...events];
  const stretches: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'round') stretches.push([]);
    if (event.type !== 'ordered') stretches.at(-1)?.push(event);
  }
  const later = stretches.slice(2).map((stretch) => stretch.filter((event) => !isUneventful(event)));
  return [...stretches.slice(0, 2).flatMap(tidyRound), ...tidyLaterRounds(later.filter(({ length }) => length > 1))];
}
