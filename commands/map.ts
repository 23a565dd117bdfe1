import { levelToMap, playersMap, refereesMap } from '../src/crawl/views/map.ts';
import { md } from '../src/render/markdown.ts';
import { offers } from '../src/render/offers/offers.ts';
import { mapPicture } from '../src/render/post.ts';
import { isReferee, seesSecrets } from '../src/table/sitting.ts';
import { tableView } from '../src/table/view.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { flag, integer, optional } from './kit/options.ts';

export const map = defineCommand({
  name: 'map',
  topic: 'See',
  description: 'Draw what the party has seen',
  options: {
    level: optional(integer('Which level. The one the party is on by default', 1, 100)),
    secrets: flag("The referee's map, with everything on it"),
  },
  run({ level, secrets }, context) {
    const sitting = seated(context);
    const everything = seesSecrets(sitting, secrets);
    const view = (everything ? refereesMap : playersMap)(sitting.play, levelToMap(sitting.play, level, everything));
    const text = everything ? md`Everything, by your own room keys.` : md`To walk to a room, give \`/go\` its number.`;
    const buttons =
      isReferee(sitting) && !everything
        ? [{ label: "Referee's map", command: 'map', options: { level, secrets: true } }]
        : [];
    const next = offers(tableView(sitting));
    return {
      show: {
        title: view.title,
        text,
        tone: everything ? 'secret' : 'story',
        picture: mapPicture(view),
        menus: next.menus,
        buttons: [...buttons, ...(next.buttons ?? []).filter(({ command }) => command !== 'map')],
      },
    };
  },
});
