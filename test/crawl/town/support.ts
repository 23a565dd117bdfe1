import { slay } from '../../../src/crawl/battle/harm.ts';
import { everyone } from '../../../src/crawl/party.ts';
import type { Play } from '../../../src/crawl/play.ts';
import { applicants, type Offer } from '../../../src/crawl/town/hire.ts';
import type { Character } from '../../../src/rules/creature.ts';
import { must } from '../../adventure/support.ts';
import { repeating } from '../../support/loaded-dice.ts';
import { ARENA, type GameOptions, TestGame } from '../../support/table.ts';

/** A game whose one room holds this treasure, written as in an adventure. */
export function vault(treasure: string, options: GameOptions = {}): TestGame {
  return new TestGame({
    adventure: `${ARENA}\n### 1. Vault\n\n\`\`\`rules\ntreasure: ${treasure}\n\`\`\`\n`,
    ...options,
  });
}

export function change(game: TestGame, name: string, edit: (character: Character, play: Play) => void): void {
  game.arrange(({ play }) => edit(must(everyone(play).find((one) => one.name === name)) as Character, play));
}

export function set(game: TestGame, name: string, fields: Partial<Character>): void {
  change(game, name, (character) => Object.assign(character, fields));
}

export function kill(game: TestGame, name: string, keys: string[] = []): void {
  change(game, name, (character, play) => slay(play, character, { keys }));
}

export function setOut(game: TestGame) {
  return game.do('ana', 'go', { where: 'dungeon' });
}

export function goHome(game: TestGame) {
  return game.do('ana', 'go', { where: 'town' });
}

/** In, take everything, and out. Gives the homecoming. */
export function raid(game: TestGame) {
  setOut(game);
  game.do('ana', 'take');
  return goHome(game);
}

export function nextApplicant(game: TestGame): string {
  return must(applicants(game.view().play)[0]).label;
}

/** Ana hires someone with a roll of 10, and the town's dice then show 3s, which keeps them loyal. */
export function hireOne(game: TestGame, offer?: Offer): string {
  const applicant = nextApplicant(game);
  game.dice.town = repeating(5);
  game.do('ana', 'hire', { applicant, offer });
  game.dice.town = repeating(3);
  change(game, applicant, ({ scores }) => Object.assign(scores, { str: 11, int: 11, wis: 11, dex: 11 }));
  return applicant;
}

export function countOf({ items }: Character, item: string): number {
  return items.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
}
