/** What may differ between two builds of the vault. Each is YAML for the `rules` block of its place, unless it says not. */
export interface Build {
  /** The edge between the hall and the closet: `-` or `S`. */
  closetWall: string;
  /** Items that lie in the hall for the taking. */
  gift: string;
  hall: string;
  gallery: string;
  /** On the gallery's east door. */
  door: string;
  chest: string;
  den: string;
  /** Markdown, under the quest. */
  objective: string;
  /** Markdown, under the hall. */
  story: string;
  /** The one row of level 2's map. */
  cellar: string;
  /** Of the stone warden, as its entry gives them. */
  hitPoints: number;
  /** Markdown, after the last level. */
  appendix: string;
  /** The referee's prose. */
  notes: string;
}

const PLAIN: Build = {
  closetWall: '-',
  gift: 'garlic',
  hall: '',
  gallery: '',
  door: '',
  chest: 'coins: { gp: 10 }',
  den: '',
  objective: '',
  story: '',
  cellar: '|1< |',
  hitPoints: 60,
  appendix: '',
  notes: 'There is nothing to add.',
};

/** A dungeon so small that a random walk passes everything in it again and again. */
export function vault(changes: Partial<Build>): string {
  const build = { ...PLAIN, ...changes };
  const cellarWall = `${'+---'.repeat(build.cellar.length / 4)}+`;
  return `# The Vault

> Nobody has been in for years.

${build.notes}

## Quest: Count the spoons

> Bring me a silver spoon.

### Objective: Find a spoon

\`\`\`rules
when: { flag-set: spoon }
\`\`\`

${build.objective}

## Level 1

\`\`\`map
+---+---+---+---+---+---+
| @   1 D 2   . D 3   . |
+-${build.closetWall}-+-A-+---+---+---+---+
| 4 |5> |
+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 1, everyTurns: 12, table: vermin }
\`\`\`

### 1. Hall

${build.notes}

\`\`\`rules
treasure:
  - items: [${build.gift}]
  - items: [wand-of-magic-detection, wand-of-trap-detection, wand-of-secret-door-detection, medallion-of-esp-90, { item: iron-spikes, count: 6 }]
  ${build.hall}
\`\`\`

${build.story}

### 2. Gallery

\`\`\`rules
treasure: { container: oak chest, ${build.chest} }
doors: { east: { name: iron door, ${build.door} } }
${build.gallery}
\`\`\`

### 3. Den

\`\`\`rules
stocked: { contents: empty }
${build.den}
\`\`\`

### 4. Closet

\`\`\`rules
treasure: { coins: { gp: 500 } }
\`\`\`

### 5. Stairhead

\`\`\`rules
stocked: { contents: empty }
\`\`\`

## Level 2

\`\`\`map
${cellarWall}
${build.cellar}
${cellarWall}
\`\`\`

${build.appendix}

## Monsters

### Stone warden

- **Armour class:** 0
- **Hit dice:** 8 (always ${build.hitPoints} hp)
- **Attacks:** 1 × nudge (1)
- **Morale:** 12

## Tables

### Vermin

| d6 | Monster | Number |
|---|---|---|
| 1–6 | [Kobold](kobold.md) | 1d2 |
`;
}
