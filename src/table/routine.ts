import type { Order } from '../crawl/battle/orders.ts';
import { foes, frontRank, inReachOf } from '../crawl/battle/ranks.ts';
import { hidingChance } from '../crawl/battle/stealth.ts';
import { weaponsOf } from '../crawl/battle/weapons.ts';
import type { GameEvent, Told } from '../crawl/events.ts';
import { spellChoices, usableChoices } from '../crawl/magic/choose-feat.ts';
import { canTurn } from '../crawl/magic/turn-undead.ts';
import type { Play } from '../crawl/play.ts';
import { canAct } from '../crawl/powers/conditions.ts';
import { isA } from '../crawl/stats.ts';
import type { Character } from '../rules/creature.ts';
import { isBadlyHurt } from '../rules/creature.ts';
import { shot } from './standing-orders.ts';

/** Whether an order can be followed again without asking: it is a plain attack, or none. */
export function stands(play: Play, order: Order): boolean {
  if (order.type !== 'attack') return order.type === 'hold';
  const { qualities = [] } = play.catalogue.items.find(order.weapon ?? '') ?? {};
  return !qualities.includes('splash');
}

/** Behind the front rank, with nothing to shoot, throw, cast or use, a character can only look on. */
export function hasAChoice(play: Play, character: Character): boolean {
  return (
    frontRank(play, play.game.party).includes(character) ||
    inReachOf(play, character).length > 0 ||
    hidingChance(play, character) !== undefined ||
    weaponsOf(play, character).some(({ item }) => item.qualities.includes('splash')) ||
    shot(play, character) !== undefined ||
    spellChoices(play, character).length > 0 ||
    usableChoices(play, character).length > 0 ||
    (canTurn(play, character) && foes(play).some((foe) => isA(play, foe, 'undead')))
  );
}

/** What would make an event news if it had not happened before in this fight. The ordinary give and take has nothing. */
function novelty(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'round':
    case 'initiative':
    case 'initiative-order':
    case 'closed-in':
    case 'idle':
    case 'withdrew':
    case 'saved':
    case 'on-standing-orders':
      return undefined;
    case 'attack':
      return event.harm?.defence && `${event.weapon} ${event.harm.defence}`;
    case 'fell':
      return event.forGood ? undefined : `${event.who.name} down`;
    case 'morale':
      return event.held ? undefined : 'morale broke';
    case 'feat':
      return event.name;
    case 'effect-began':
      return event.kind;
    default:
      return event.type;
  }
}

/** What follows from a spell or an item that works as it should. */
const EFFECTS: ReadonlySet<GameEvent['type']> = new Set([
  'saved',
  'harmed',
  'healed',
  'effect-began',
  'light-changed',
  'sensed',
]);

/** Leaves out the party's own magic, which is no news to it. */
function sightsIn({ game }: Play, told: readonly Told[]): string[] {
  const sights: string[] = [];
  let ours = false;
  for (const { to, event } of told) {
    if (to !== 'everyone') continue;
    if (event.type === 'feat') ours = game.party.some(({ name }) => name === event.who.name);
    else ours &&= EFFECTS.has(event.type);
    const sight = novelty(event);
    if (sight && !ours) sights.push(sight);
  }
  return sights;
}

/** Watches one round. The function that it gives says afterwards whether the players should have a say again. */
export function watchRound(play: Play, familiar: string[]): () => boolean {
  const from = play.told.length;
  const able = play.game.party.filter((member) => canAct(play, member)).map((member) => ({ member, hp: member.hp }));
  return () => {
    const known = familiar.length;
    for (const sight of sightsIn(play, play.told.slice(from))) if (!familiar.includes(sight)) familiar.push(sight);
    return (
      familiar.length > known ||
      able.some(({ member, hp }) => !canAct(play, member) || (member.hp < hp && isBadlyHurt(member)))
    );
  };
}
