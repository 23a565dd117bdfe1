import type { Order } from '../crawl/battle/orders.ts';
import type { GameEvent } from '../crawl/events.ts';
import type { Play } from '../crawl/play.ts';
import { canAct } from '../crawl/powers/conditions.ts';
import { isBadlyHurt } from './standing-orders.ts';

/** Whether an order can be followed again without asking: it is a plain attack, or none. */
export function stands(play: Play, order: Order): boolean {
  if (order.type !== 'attack') return order.type === 'hold';
  const { qualities = [] } = play.catalogue.items.find(order.weapon ?? '') ?? {};
  return !qualities.includes('splash');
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

/** Watches one round. The function that it gives says afterwards whether the players should have a say again. */
export function watchRound(play: Play, familiar: string[]): () => boolean {
  const from = play.told.length;
  const able = play.game.party.filter((member) => canAct(play, member)).map((member) => ({ member, hp: member.hp }));
  return () => {
    const seen = play.told.slice(from).flatMap(({ to, event }) => (to === 'everyone' && novelty(event)) || []);
    const news = new Set(seen.filter((sight) => !familiar.includes(sight)));
    familiar.push(...news);
    return (
      news.size > 0 || able.some(({ member, hp }) => !canAct(play, member) || (member.hp < hp && isBadlyHurt(member)))
    );
  };
}
