import { lighten } from '../../crawl/things/lighten.ts';
import { drop, equip, give } from '../../crawl/things/pack.ts';
import { take } from '../../crawl/things/take.ts';
import { forParty, forSelf, type Handlers, undisturbed } from '../roles.ts';

export const thingsCommands = {
  take: { run: undisturbed(take) },
  lighten: { run: forParty(lighten) },
  drop: { run: forSelf(drop) },
  give: { run: forSelf(give) },
  equip: { run: forSelf(equip) },
} satisfies Handlers;
