import { refereesNotes } from '../src/crawl/views/referee-view.ts';
import { look as lookAround } from '../src/render/post.ts';
import { withNotes } from '../src/render/referee-notes.ts';
import { seesSecrets } from '../src/table/sitting.ts';
import { tableView } from '../src/table/view.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { flag } from './kit/options.ts';

export const look = defineCommand({
  name: 'look',
  topic: 'See',
  description: 'See where the party is and what it can do',
  options: {
    secrets: flag("With the referee's notes"),
  },
  run({ secrets }, context) {
    const sitting = seated(context);
    const seen = lookAround(tableView(sitting));
    return { show: seesSecrets(sitting, secrets) ? withNotes(seen, refereesNotes(sitting.play)) : seen };
  },
});
