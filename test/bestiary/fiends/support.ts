import type { GameEvent } from '../../../src/crawl/events.ts';
import type { Stream } from '../../../src/rules/dice/stream.ts';
import { Arena, type Hero } from '../../support/arena.ts';
import { highest, lowest, repeating } from '../../support/loaded-dice.ts';
import { ARENA, type Result, TestGame } from '../../support/table.ts';

/** Every attack hits for the least, and a percentage roll never comes up, so monsters keep to their plain attacks. */
export const plainly: Stream = { die: (sides) => (sides === 20 || sides === 100 ? sides : 1) };

export function against(monster: string, hero: Hero = {}, options: Parameters<Arena['spawn']>[1] = {}): Arena {
  const game = new Arena({ ana: { level: 9, hp: 500, ...hero } });
  // So that it comes alone, and has no spells if it need not.
  game.dice.spawn = monster === 'devil-swine' ? lowest : highest;
  game.spawn(monster, { hp: 40, ...options });
  game.dice.combat = plainly;
  return game;
}

export function attacksBy(result: Result, side: 'foes' | 'party'): Extract<GameEvent, { type: 'attack' }>[] {
  return result.all('attack').filter(({ foe }) => foe === (side === 'foes'));
}

export interface Meeting {
  class?: string;
  count?: number;
  hoard?: boolean;
  /** What every die of the surprise, distance and reaction rolls shows. */
  encounter?: number;
  spawn?: Stream;
}

/** Ana walks in on a band that has no set stance. */
export function walkInOn(monster: string, meeting: Meeting = {}): { game: TestGame; result: Result } {
  const { count = 1, hoard = false, encounter = 6, spawn } = meeting;
  const room = `encounter: { monsters: [{ monster: ${monster}, count: ${count} }], hoard: ${hoard} }`;
  const game = new TestGame({ adventure: `${ARENA}\n### 1. Den\n\n\`\`\`rules\n${room}\n\`\`\`\n` });
  game.join('ana', meeting.class ?? 'fighter').arrange(({ table }) => {
    for (const member of table.game.party) member.hp = member.maxHp = 500;
  });
  Object.assign(game.dice, { encounter: repeating(encounter), spawn });
  return { game, result: game.do('ana', 'go', { where: 'dungeon' }) };
}
