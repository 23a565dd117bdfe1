import { flagValueSchema } from '../../src/crawl/dungeon/gate.ts';
import { defineCommand } from '../kit/command.ts';
import { text } from '../kit/options.ts';

export const refFlag = defineCommand({
  name: 'ref flag',
  description: 'Set a flag that gates can ask for',
  refereeOnly: true,
  options: {
    key: text("The flag's name"),
    value: text('Read as YAML, so true, 1 and "1" all differ'),
  },
  async run({ key, value: typed }) {
    const { parseDocument } = await import('yaml');
    const document = parseDocument(typed.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"));
    // Whatever is not one plain value, such as `a: b`, is meant as the words it is.
    const scalar = flagValueSchema.safeParse(
      document.errors.length === 0 && document.contents && 'value' in document.contents
        ? document.contents.value
        : undefined,
    );
    return { play: { type: 'flag', options: { key, value: scalar.data ?? typed } } };
  },
});
