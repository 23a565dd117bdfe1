import { writeAdventureInSlices } from '../../src/codex/adventure-writer/index.ts';
import { md } from '../../src/render/markdown.ts';
import { toId } from '../../src/rules/names.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';

export const dungeonExport = defineCommand({
  name: 'dungeon export',
  description: 'Get the adventure as Markdown, with your stocking and edits',
  demand: 'work',
  refereeOnly: true,
  async run(_, context) {
    const { setting, levels } = seated(context).play;
    const markdown = await writeAdventureInSlices({ ...setting, levels: [...levels.values()] });
    return {
      show: {
        text: md`Here is **${setting.title}** as it is keyed now, with every secret and nothing of what the party has done. Change it in any text editor, and bring it back with \`/dungeon import\`.`,
        tone: 'secret',
        file: { name: `${toId(setting.title).slice(0, 60) || 'adventure'}.md`, bytes: Buffer.from(markdown) },
      },
    };
  },
});
