import { LONGEST_SPEECH } from '../../src/render/ruling-panel.ts';
import { defineCommand } from '../kit/command.ts';
import { text } from '../kit/options.ts';

export const refNarrate = defineCommand({
  name: 'ref narrate',
  description: 'Tell the table something, as part of the story',
  refereeOnly: true,
  options: {
    words: text('What happens', { max: LONGEST_SPEECH }),
  },
  run: (options) => ({ play: { type: 'narrate', options } }),
});
