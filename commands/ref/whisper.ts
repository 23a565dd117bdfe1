import { LONGEST_SPEECH } from '../../src/render/ruling-panel.ts';
import { listeners } from '../../src/table/speech.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, text } from '../kit/options.ts';

export const refWhisper = defineCommand({
  name: 'ref whisper',
  description: 'Tell one player something that the others cannot read',
  refereeOnly: true,
  options: {
    to: nameOf('The character whose player is to read it', listeners),
    words: text('What they learn', { max: LONGEST_SPEECH }),
  },
  run: (options) => ({ play: { type: 'whisper', options } }),
});
