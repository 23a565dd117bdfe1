import { type GameOptions, TestGame } from '../support/table.ts';

/** Rooms 1 to 3 in a row, with a door to 4 beyond, and stairs down from 3. Level 2 is one room. */
export function keep(story: string, { room2 = '' } = {}): string {
  return `# The Keep

## Level 1

\`\`\`map
+---+---+---+---+---+
| @   1 A 2 A 3>D 4 |
+---+---+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

### 1. Gatehouse

\`\`\`rules
treasure: { items: [idol] }
\`\`\`

### 2. Hall

> Banners.

${room2}

### 3. Stairhead

\`\`\`rules
doors: { east: { locked: true } }
\`\`\`

## Level 2

\`\`\`map
+---+---+
| <   1 |
+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

## Story

${story}

## Items

### Idol

- **Kind:** Gear
`;
}

/** A heading, its beat if it has one, and its rules as one line of YAML. */
export function part(heading: string, rules: string, beat?: string): string {
  return `#### ${heading}\n\n${beat ? `> ${beat}\n\n` : ''}\`\`\`rules\n{ ${rules} }\n\`\`\`\n\n`;
}

/** Ana and Bo, in town. */
export function gather(story: string, options: GameOptions & { room2?: string } = {}): TestGame {
  return new TestGame({ adventure: keep(story, options), ...options }).join('ana', 'fighter').join('bo', 'cleric');
}

/** Gives what the last of these steps told. */
export function walk(game: TestGame, ...places: string[]) {
  return places.map((where) => game.do('ana', 'go', { where })).reduce((_, last) => last);
}
