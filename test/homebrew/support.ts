import { strToU8, zipSync } from 'fflate';
import { examine } from '../../src/importers/submission.ts';
import type { MonsterTemplate } from '../../src/rules/catalogue/monster.ts';
import { catalogue } from '../support/catalogue.ts';

export const FRESH_SERVER = { shipped: catalogue, catalogue, locked: [], manager: false };

export function zipOf(files: Record<string, string>): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
}

export function questionOf(line: string, answers = {}) {
  const examined = examine({ line, answers }, FRESH_SERVER);
  return 'question' in examined ? examined.question : undefined;
}

/** The monster that a stat line gives. It throws on a question or a fault. */
export function pasted(line: string, answers = {}) {
  const examined = examine({ line, answers }, FRESH_SERVER);
  if ('question' in examined) throw new Error(`${line}\nAsked: ${examined.question.prompt}`);
  const [candidate] = examined.candidates;
  if (!candidate) throw new Error(`${line}\n${examined.faults.map(({ message }) => message)}`);
  return { ...candidate, ...examined, monster: candidate.brew.entry as MonsterTemplate };
}

/** Each routine as `2 claw 1d4, 1 bite 1d8`. */
export function routinesOf({ attacks }: MonsterTemplate): string[] {
  return attacks.map((routine) =>
    routine.map(({ count, name, damage }) => [count, name, damage ?? []].flat().join(' ')).join(', '),
  );
}

export const HOUND = `# Fen hound

Wet to the shoulder.

- **Armour class:** 9
- **Hit dice:** 4 (always 30 hp)
- **Attacks:** 1 × nip (1)
- **Morale:** 12

## Baying

It is heard for miles.
`;

export const WITCH = `# Hedge witch

- **Prime requisite:** WIS
- **Hit die:** d8
- **Armour:** None
- **Weapons:** Dagger

\`\`\`rules
casts: { list: hedge-witch, magic: arcane }
packs: [[dagger]]
\`\`\`

## Levels

| Level | XP   | Hit dice | THAC0 | Death | Wands | Paralysis | Breath | Spells | 1st |
| ----- | ---- | -------- | ----- | ----- | ----- | --------- | ------ | ------ | --- |
| 1     | 0    | 1d8+9    | 19    | 13    | 14    | 13        | 16     | 15     | 2   |
| 2     | 2000 | 2d8+9    | 19    | 13    | 14    | 13        | 16     | 15     | 3   |
`;

export function spell(name: string, steps: string): string {
  return `# ${name}\n\n_1st-level arcane_ (Hedge witch)\n\nIt stings.\n\n\`\`\`rules\ndoes: { aim: foe, range: 120, steps: ${steps} }\n\`\`\`\n`;
}

export const FEN = {
  'fen/monsters/fen-hound.md': HOUND,
  'fen/classes/hedge-witch.md': WITCH,
  'fen/spells/nettle.md': spell('Nettle', '[{ damage: 7 }]'),
};
