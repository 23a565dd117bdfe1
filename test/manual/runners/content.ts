import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { checkPaths } from '../../../src/cli/check-paths.ts';
import { formatFault } from '../../../src/codex/fault.ts';
import { readStatLine } from '../../../src/importers/stat-line/index.ts';
import { packagePath } from '../../../src/package-root.ts';
import { folderOf } from '../../codex/support.ts';
import { catalogue } from '../../support/catalogue.ts';
import type { Runner } from './runner.ts';

async function expectNoFault(path: string): Promise<void> {
  const { files, faults } = await checkPaths([path]);
  expect({ files, faults: faults.map(formatFault) }).toEqual({ files: 1, faults: [] });
}

/** A whole adventure or entry, or a foreign map. */
export const wholeFile: Runner = {
  claims: ({ language, attributes }) => ['markdown', 'json'].includes(language) && !!attributes.file,
  run: ({ attributes }, { folder }) => expectNoFault(join(folder, attributes.file)),
};

const BEAST = `# Example

- **Armour class:** 9
- **Hit dice:** 1
- **Attacks:** 1 × bite (1d4), 1 × beak (1d4)
`;

/** What a `rules` block needs above it, by the block's `in=`. */
const WRAPPERS = {
  monster: () => BEAST,
  spell: () => '# Example\n\n_1st-level arcane_ (Magic-user)\n',
  class: () => readFileSync(packagePath('content/classes/fighter.md'), 'utf8').replace(/^# .*/, '# Example'),
};

/** The inside of a `rules` block. */
export const rules: Runner = {
  claims: ({ language, attributes }) => language === 'yaml' && attributes.in in WRAPPERS,
  run({ text, attributes: { in: kind } }) {
    const entry = `${WRAPPERS[kind]()}\n${kind === 'spell' ? '' : '## Knack\n\n'}Prose.\n\n\`\`\`rules\n${text}\`\`\`\n`;
    return expectNoFault(folderOf({ 'example.md': entry }));
  },
};

/** Any other file, which a command on the same page must read. */
export const input: Runner = {
  claims: ({ language, attributes }) => ['text', 'lore'].includes(attributes.as ?? language) && !!attributes.file,
  run({ attributes }, { blocks }) {
    const commands = blocks.filter(({ language }) => ['sh', 'console'].includes(language));
    expect(commands.map(({ text }) => text).join()).toContain(attributes.file.split('/')[0]);
  },
};

/** Stat lines, each of which makes a sound entry with no question asked. */
export const statLines: Runner = {
  claims: ({ language }) => language === 'statlines',
  async run({ text }) {
    for (const line of text.trim().split('\n')) {
      const read = readStatLine(line, {}, catalogue);
      if ('question' in read) throw new Error(`The bot would have to ask about “${line}”.`);
      await expectNoFault(folderOf({ 'example.md': read.text }));
    }
  },
};
