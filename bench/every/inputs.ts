import { strToU8, zipSync } from 'fflate';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { gridDungeon } from '../../test/support/grid-dungeon.ts';

/** How much there is of all that makes a command's work grow. The tenfold foes and homebrew are at their limits. */
export function sizeOf(times: number) {
  return { rooms: 15 * times, commands: 200 * times, items: 8 * times, foes: 20 * times, brews: 99 * times, times };
}
export type Size = ReturnType<typeof sizeOf>;
export const SIZES = [sizeOf(1), sizeOf(10)];

export function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** A bare map. */
export function grid({ rooms }: Size, depth = 1): string {
  return gridDungeon({ rooms, columns: Math.ceil(Math.sqrt(rooms)), depths: [depth] }, freshStream('bench', 'map'));
}

/** Cut off from the rest, so that the automatic player leaves it as it is. */
const VESTRY = {
  map: `
+---+---+---+---+
|901  . D902  . |
+-S-+-D-+---+---+
|903|904|
+---+---+`,
  key: `
### 901. Vestry

\`\`\`rules
doors: { east: { stuck: false }, '904': { locked: true } }
treasure:
  - { container: coffer, coins: { gp: 200 } }
  - { container: casket, trap: { name: needle, steps: [{ damage: 1 }] }, coins: { gp: 10 } }
  - { items: [rope, { item: gem, count: 3, value: 50 }] }
\`\`\`

#### Action: Ring the bell

> It rings.

### 902. Den

\`\`\`rules
encounter: { monsters: [{ monster: orc, count: 4 }] }
\`\`\`
`,
};

/** The grid with a description and a beat of story for each room, and a vestry with one of everything to try. */
export function adventure(size: Size): string {
  const rooms = numbers(size.rooms).map(
    (n) => `### ${n}. Cell ${n}\n\n> Damp walls.\n\n#### Trigger: Chalk ${n}\n\n> Someone has chalked ${n} here.\n`,
  );
  const map = grid(size).replace(/```\n$/, `${VESTRY.map}\n\`\`\`\n`);
  return [map, '```rules\nwandering: { inSix: 0 }\n```\n', ...rooms, VESTRY.key].join('\n');
}

/** Monsters' files by name. Each `edition` differs throughout, so that nothing read before is of use. */
export function brews({ brews: count }: Size, edition = 0): Record<string, string> {
  const entry = (n: number): string => `# Marsh beast ${n}

${'It wades out of the reeds at dusk, and is gone by morning. '.repeat(12)}Edition ${edition}.

- **Armour class:** ${n % 9}
- **Hit dice:** ${1 + (n % 8)}
- **Attacks:** 2 × claw (1d4), 1 × bite (1d8)

## Infravision

It sees in the dark.

\`\`\`rules
infravision: true
\`\`\`
`;
  return Object.fromEntries(numbers(count).map((n) => [`marsh-beast-${n}.md`, entry(n)]));
}

export function zipOf(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}
