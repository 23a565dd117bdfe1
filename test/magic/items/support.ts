import type { Stack } from '../../../src/rules/belongings.ts';
import { must } from '../../adventure/support.ts';
import { Arena, type Hero } from '../../support/arena.ts';

export const unknown = (item: string) => ({ item, unidentified: true }) as const;

export function stackOf(game: Arena, item: string, user = 'ana'): Stack {
  return must(game.character(user).items.find((stack) => stack.item === item));
}

/** Ana has used an item that she carried, with no foe about. */
export function afterUsing(item: string, hero: Hero = {}, others: Record<string, Hero> = {}): Arena {
  const game = new Arena({ ana: { ...hero, carries: [item, ...(hero.carries ?? [])] }, ...others });
  game.do('ana', 'use', { item });
  return game;
}

/** What one attack of Ana's takes off a new foe. */
export function damageDealt(game: Arena, monster = 'ogre', distance = 5): number {
  game.spawn(monster, { hp: 90, distance }).round('ana', 'attack');
  return 90 - game.foe.hp;
}

export function hurt(game: Arena, hp: number): Arena {
  return game.arrange(({ table }) => {
    for (const member of table.game.party) member.hp = hp;
  });
}

export function followers(game: Arena): string[] {
  return game.state.party.flatMap((member) => (member.kind === 'monster' ? member.template : []));
}

export function waitTurns(game: Arena, turns: number): void {
  game.do('ana', 'rest', { turns });
}
