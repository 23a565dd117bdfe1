import { Refusal } from '../../src/crawl/refusal.ts';
import { heldNotice } from '../../src/render/table-panels.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag } from '../kit/options.ts';

export const refHeld = defineCommand({
  name: 'ref held',
  description: 'See the encounter that is waiting for you, or let it begin',
  refereeOnly: true,
  options: { release: flag('Let it begin') },
  run({ release }, context) {
    if (release) return { play: { type: 'release', options: {} } };
    const { held } = seated(context).table;
    if (!held) throw new Refusal({ code: 'nothing-held' });
    return { show: heldNotice(held) };
  },
});
