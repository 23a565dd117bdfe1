/** A hall with a locked door east and a secret one south, and two rooms beyond. Nothing wanders. */
export const CRYPT = `# The Crypt

## Level 1

\`\`\`map
+---+---+---+---+---+---+
| @   1 D 2   . D 3   . |
+ S +---+---+---+---+---+
| 4 |
+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

### 1. Hall

> A statue holds out one hand.

The hand is a lever.

\`\`\`rules
doors: { east: { locked: true } }
treasure: { container: urn, hidden: true, items: [{ item: gem, value: 50 }] }
\`\`\`

### 2. Gallery

### 3. Den

\`\`\`rules
encounter: { monsters: [{ monster: goblin, count: 2 }], stance: uncertain }
\`\`\`

### 4. Closet
`;
