import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readEntries } from '../../src/codex/entries/index.ts';
import { FaultList } from '../../src/codex/fault.ts';
import { sourceOf } from '../../src/codex/source.ts';
import { catalogue } from '../support/catalogue.ts';

/** Reads one homebrew file on top of the shipped catalogue. */
export function read(text: string, file = 'homebrew.md') {
  const faults = new FaultList(file);
  const source = sourceOf(text, faults, file.split('/').slice(0, -1));
  return { ...readEntries(source ? [source] : [], catalogue), faults: faults.all };
}

/** A folder of these files, removed when the test ends. */
export function folderOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'delvepost-content-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

export function entry(name: string, fields: Record<string, string>, rest = '') {
  const lines = Object.entries(fields).map(([label, value]) => `- **${label}:** ${value}`);
  return `# ${name}\n\nSomething to read aloud.\n\n${lines.join('\n')}\n\n${rest}`;
}

export function monster(fields: Record<string, string> = {}, rest = '') {
  return entry('Bog wolf', { 'Armour class': '6', 'Hit dice': '3', Attacks: '1 × bite (1d6)', ...fields }, rest);
}

export function spell(name: string, line: string, text = 'Sparks fly.') {
  return `#### ${name}\n${line}\n___\n- **Casting Time:** 1 action\n- **Range:** 30 feet\n---\n${text}\n`;
}

export function rules(yaml: string) {
  return `\`\`\`rules\n${yaml}\n\`\`\`\n`;
}

export function characterClass(fields: Record<string, string> = {}, rest = '') {
  return entry(
    'Warden',
    { 'Prime requisite': 'WIS', 'Hit die': 'd6', ...fields },
    `${rest}
## Levels

| Level | XP | Hit dice | THAC0 | Death | Wands | Paralysis | Breath | Spells | 1st | 2nd |
|-|-|-|-|-|-|-|-|-|-|-|
| 1 | 0 | 1d6 | 19 [0] | 11 | 12 | 14 | 16 | 15 | — | — |
| 2 | 1,800 | 2d6 | 19 | 11 | 12 | 14 | 16 | 15 | 1 | — |
| 3 | 3,600 | 2d6+1* | 17 | 9 | 10 | 12 | 14 | 12 | 2 | 1 |
`,
  );
}
