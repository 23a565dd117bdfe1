import { COMMANDS } from '../../../commands/kit/registry.ts';

/**
 * How often a command is given, where any other has 1. Those that wreck a game are rare, so that most
 * moves are made in the thick of play. A command that is not named here is still given.
 */
const WEIGHTS: Record<string, number> = {
  vote: 10,
  go: 4,
  attack: 3,
  cast: 4,
  use: 4,
  search: 2,
  take: 2,
  'open door': 2,
  'ref give': 4,
  'ref spawn': 2,
  'ref xp': 2,
  'ref heal': 2,
  'ref move': 2,
  'ref undo': 0.3,
  'game end': 0.8,
  'game next': 0.1,
  'game pause': 0.3,
  'game remove': 0.2,
  'game referee': 0.2,
  'game settings': 0.5,
  away: 0.3,
  leave: 0.2,
  'privacy-erase': 0.1,
  npc: 0.4,
  map: 0.08,
  lookup: 0.3,
  'dungeon export': 0.05,
  'dungeon gate': 0.3,
  join: 0.3,
  hire: 0.5,
};

export function weightOf(command: string): number {
  return WEIGHTS[command] ?? 1;
}

/** Who has the right to a command. The player gives it to them more often than to anyone else. */
export function whoseIs(command: string): 'referee' | 'host' | 'player' {
  if (COMMANDS.get(command)?.refereeOnly) return 'referee';
  return command.startsWith('game ') ? 'host' : 'player';
}

/** The upload that suits a command, of those that the venue may have. */
export function fileFor(command: string): string {
  return { 'game import': 'export.json.gz', 'homebrew add': 'hound.md' }[command] ?? 'starter.md';
}

const SLOW = new Set([
  'homebrew add',
  'homebrew-paste',
  'npc-keep',
  'game export',
  'game import',
  'dungeon import',
  'dungeon generate',
  'dungeon edit',
  'dungeon key',
  'stock level',
  'stock room',
  'key-page',
  'key-room',
  'key-reroll',
  'key-stock',
]);

/** These read on another thread, or forecast fights, and take as long as hundreds of others. */
export function isSlow(command: string): boolean {
  return SLOW.has(command);
}
