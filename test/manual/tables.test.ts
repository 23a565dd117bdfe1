import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { doorAddress } from '../../src/crawl/editing/edit-gate.ts';
import { packagePath } from '../../src/package-root.ts';
import { faultsOf } from '../adventure/support.ts';
import { characterClass, entry, monster, read, rules } from '../codex/support.ts';
import { TestGame } from '../support/table.ts';

/** The code in one column of a page's table, each with its row's label. The table is found by the text before it. */
function examples(page: string, after: string, column: number): [label: string, example: string][] {
  const text = readFileSync(packagePath('docs', page), 'utf8');
  const rows = /\|---\|\n((?:\|.*\n)+)/.exec(text.split(after)[1])[1].trim().split('\n');
  return rows.flatMap((row) => {
    const cells = row.slice(2).split(' | ');
    return Array.from(cells[column].matchAll(/`(.+?)`/g), ([, example]): [string, string] => [cells[0], example]);
  });
}

describe('the forms of a field in content.md are read', () => {
  const forms = (kind: string) => examples('content.md', `\n## ${kind}\n`, 1);

  test.each(forms('Monsters'))("a monster's %s: %s", (field, form) => {
    expect(read(monster({ [field]: form })).faults).toEqual([]);
  });

  test.each(forms('Items'))("an item's %s: %s", (field, form) => {
    expect(read(entry('Thing', { [field]: form }), 'items/thing.md').faults).toEqual([]);
  });

  test.each(forms('Classes'))("a class's %s: %s", (field, form) => {
    expect(read(characterClass({ [field]: form })).faults).toEqual([]);
  });
});

const TWO_ROOMS = '```map\n+---+---+---+\n| 4   . | 5 |\n+-D-+---+---+\n| @   1 |\n+---+---+\n```';
const adventure = (story = '') => `# Name

## Level 1

${TWO_ROOMS}

### 1. Hall

${story}

## Level 2

\`\`\`map
+---+
| 1 |
+---+
\`\`\`

## Items

${['Idol', 'Tin key'].map((name) => `### ${name}\n\n- **Kind:** Gear\n`).join('\n')}`;

describe('the words of a story in adventures.md are read', () => {
  const words = (after: string) => examples('adventures.md', after, 0).flatMap(([, word]) => word);
  const trigger = (yaml: string) => adventure(`#### Trigger: Example\n\n> A beat.\n\n${rules(yaml)}`);
  const value = (word: string) => (word.includes(':') ? `{ ${word} }` : word);

  test.each([
    ...words('| Condition |').map((word) => `if: ${value(word)}`),
    ...words('| `when` | Cue').map((word) => `when: ${value(word)}`),
    ...words('| In `then` or').map((word) => `then: [${value(word)}]`),
  ])('%s', (yaml) => {
    expect(faultsOf(trigger(yaml))).toEqual([]);
  });
});

describe('the answers to a form in stocking.md are taken', () => {
  const game = () => new TestGame({ adventure: adventure() });

  test.each(examples('stocking.md', '| Field |', 1))('%s: %s', (label, answer) => {
    const field = label.split(',')[0].toLowerCase();
    const table = game();
    const [level] = table.view().play.levels.values();
    const [door] = level.doors;
    const contents = { monsters: 'goblin', stance: '', treasure: '', trap: '', special: '', [field]: answer };
    const gate = { name: '', needs: answer, refusal: '', success: '' };
    const { refusal } =
      field === 'needs'
        ? table.try('gm', 'edit-gate', { door: doorAddress({ level, door }), fields: gate })
        : table.try('gm', 'edit-contents', { room: '4', fields: contents });
    expect(refusal).toBeUndefined();
  });
});
