import { placeTitle } from '../../../src/crawl/explore/landmarks.ts';
import { advanceClock } from '../../../src/crawl/time/clock.ts';
import type { Stream } from '../../../src/rules/dice/stream.ts';
import { TURN } from '../../../src/rules/time.ts';
import { Arena, type Hero } from '../../support/arena.ts';
import { lowest } from '../../support/loaded-dice.ts';
import type { Result } from '../../support/table.ts';

type Key = Partial<Record<'hall' | 'east' | 'far' | 'closet' | 'vault', string>>;

const rules = (yaml?: string) => (yaml ? `\n\`\`\`rules\n${yaml}\n\`\`\`\n` : '');

/**
 * The party starts in the hall. The east room is through its door, and the far room is 60' beyond that door. The closet
 * is behind a secret door to the south, and the vault, which has no door, is past 10' of rock to the north.
 */
function crypt({ hall, east, far, closet, vault }: Key = {}): string {
  return `# Crypt

## Level 1

\`\`\`map
+---+
| 5 |
+---+

+---+---+---+---+---+---+---+---+
| @   1 D 2   . D .   .   . D 3>|
+---+-S-+---+---+---+---+---+---+
    | 4 |
    +---+
\`\`\`
${rules('wandering: { inSix: 0 }')}
### 1. Hall
${rules(hall)}
### 2. Guardroom

> Bunks line the walls.
${rules(east)}
### 3. Stairhead
${rules(far)}
### 4. Closet
${rules(closet)}
### 5. Vault
${rules(vault)}
## Level 2

\`\`\`map
+---+---+---+---+
| <   1 | 2   . |
+---+---+---+---+
\`\`\`
${rules('wandering: { inSix: 0 }')}
### 1. Cellar

### 2. Oubliette
`;
}

/** Ana, a 9th-level magic-user unless told otherwise, in the hall of the crypt. Exploring's dice roll low. */
export class Delve extends Arena {
  constructor(ana: Hero, key: Key = {}, others: Record<string, Hero> = {}) {
    super({ ana: { class: 'magic-user', level: 9, ...ana }, ...others }, { adventure: crypt(key) });
    this.dice.exploring = lowest;
  }

  cast(spell?: string, target?: string, choice?: string): Result {
    return this.do('ana', 'cast', { spell, target, choice });
  }

  use(item: string, target?: string, choice?: string): Result {
    return this.do('ana', 'use', { item, target, choice });
  }

  /** Uses an item with these dice for its chances. */
  useWith(dice: Stream, item: string): Result {
    this.dice.combat = dice;
    return this.use(item);
  }

  go(where: string): Result {
    return this.do('ana', 'go', { where });
  }

  /** Lets so many turns pass. */
  wait(turns: number): this {
    return this.arrange(({ play }) => advanceClock(play, turns * TURN));
  }

  get place(): string {
    return placeTitle(this.view().play);
  }
}

export function findings(result: Result) {
  return [...result.all('sensed'), ...result.all('scried')].flatMap((event) => event.findings);
}

export const goblins = (stance = 'hostile', count = '3') =>
  `encounter: { monsters: [{ monster: goblin, count: ${count} }], stance: ${stance} }`;
export const PIT = 'trap: { name: pit, steps: [damage: 1d6] }';
