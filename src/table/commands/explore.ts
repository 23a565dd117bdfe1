import { closeDoor, forceDoor, openDoor, spikeDoor } from '../../crawl/explore/doors.ts';
import { go } from '../../crawl/explore/go.ts';
import { listen } from '../../crawl/explore/listen.ts';
import { openChest } from '../../crawl/explore/open-chest.ts';
import { search } from '../../crawl/explore/search.ts';
import { disarm, pickLock } from '../../crawl/explore/thievery.ts';
import { setHabits, setMarchingOrder } from '../../crawl/roster.ts';
import { light } from '../../crawl/time/light-command.ts';
import { rest } from '../../crawl/time/rest.ts';
import { forParty, type Handlers, undisturbed } from '../roles.ts';

export const exploreCommands = {
  go: { run: undisturbed(go) },
  'open-door': { run: undisturbed(openDoor) },
  'open-chest': { run: undisturbed(openChest) },
  force: { run: undisturbed(forceDoor) },
  pick: { run: undisturbed(pickLock) },
  close: { run: undisturbed(closeDoor) },
  spike: { run: undisturbed(spikeDoor) },
  listen: { run: undisturbed(listen) },
  search: { run: undisturbed(search) },
  disarm: { run: undisturbed(disarm) },
  marching: { run: undisturbed(setMarchingOrder) },
  routine: { run: forParty(setHabits) },
  light: { run: forParty(light) },
  rest: { run: undisturbed(rest) },
} satisfies Handlers;
