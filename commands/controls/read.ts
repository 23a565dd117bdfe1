import { md } from '../../src/render/markdown.ts';
import { readWhisper } from '../../src/table/speech.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { integer } from '../kit/options.ts';

/** The button under a whisper. */
export const read = defineCommand({
  name: 'read',
  options: { whisper: integer('Which', 0, Number.MAX_SAFE_INTEGER) },
  run({ whisper }, context) {
    const { words } = readWhisper(seated(context), whisper);
    return { show: { title: 'For you alone', text: md`${words}`, tone: 'secret' } };
  },
});
