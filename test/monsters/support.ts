import type { GameEvent } from '../../src/crawl/events.ts';
import type { Stream } from '../../src/rules/dice/stream.ts';
import { TURN } from '../../src/rules/time.ts';
import { Arena, type Hero } from '../support/arena.ts';
import { highest, lowest, repeating } from '../support/loaded-dice.ts';
import type { Result } from '../support/table.ts';
import { ARENA, TestGame } from '../support/table.ts';

export const SWORD: Hero = { wields: ['sword'] };

/** Ana alone against a monster that will outlast the test. */
export function duel(monster: string, hero: Hero = SWORD, foe: Parameters<Arena['spawn']>[1] = {}): Arena {
  return new Arena({ ana: hero }).spawn(monster, { hp: 100, ...foe });
}

/** Dice that show the face given for their size, and otherwise 20 on a d20 and 1 on the rest. */
export function showing(faces: Record<number, number>): Stream {
  return { die: (sides) => faces[sides] ?? (sides === 20 ? 20 : 1) };
}

/** Hit points that Ana has lost of her hundred. */
export function wounds(game: Arena, user = 'ana'): number {
  return 100 - game.character(user).hp;
}

export function conditions(game: Arena, user = 'ana'): string[] {
  return game.effectsOn(game.character(user));
}

export function gear(game: Arena): string[] {
  return game.character('ana').items.map(({ item }) => item);
}

/** What the foes attacked with, in order. */
export function blows(result: Result): string[] {
  return result.all('attack').flatMap(({ foe, weapon }) => (foe ? weapon : []));
}

/** How long Ana's effect of a kind lasts, counted from the start of the round just played. */
export function turnsOf(game: Arena, kind: string): number {
  const { effects, clock } = game.state;
  const effect = effects.find((one) => one.kind === kind && one.on === game.character('ana').id);
  return ((effect?.until ?? Number.NaN) - clock + 1) / TURN;
}

const DEN = `# Den

## Level 1

\`\`\`map
+---+---+---+---+---+
| @ D 1   .   .   . |
+---+---+---+---+---+
\`\`\`
`;

function block(rules: object): string {
  return `\`\`\`rules\n${JSON.stringify(rules)}\n\`\`\``;
}

/** Two fighters in a passage, outside the door of a den that holds these monsters. */
export function outside(monster: string, { count = 1, hoard = false, wandering = 0, hero = SWORD } = {}): Arena {
  const room = block({ encounter: { monsters: [{ monster, count }], hoard } });
  const adventure = `${DEN}\n${block({ wandering: { inSix: wandering } })}\n\n### 1. Den\n\n${room}\n`;
  const game = new Arena({ ana: hero, bo: hero }, { adventure });
  game.dice.wandering = highest;
  return game;
}

/** The party walks in. The distance is the first two d6, then come its own surprise, the monsters', and their reaction. */
export function walkIn(game: Arena, ...d6: number[]): Result {
  game.dice.encounter = repeating(6, 6, ...d6);
  return game.do('ana', 'go', { where: 'east' });
}

/** A monster joins the party, in its front rank. */
export function befriend(game: Arena, monster: string): Arena {
  return game.spawn(monster, { hp: 100 }).arrange(({ play }) => {
    play.game.party.unshift(...(play.game.encounter?.groups.pop()?.members ?? []));
    if (play.game.encounter?.groups.length === 0) play.game.encounter = undefined;
  });
}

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
