import { setPlan } from '../crawl/battle/plan.ts';
import { flee } from '../crawl/encounter/flee.ts';
import { parley } from '../crawl/encounter/parley.ts';
import { closeDoor, forceDoor, openDoor, spikeDoor } from '../crawl/explore/doors.ts';
import { go } from '../crawl/explore/go.ts';
import { listen } from '../crawl/explore/listen.ts';
import { openChest } from '../crawl/explore/open-chest.ts';
import { search } from '../crawl/explore/search.ts';
import { disarm, pickLock } from '../crawl/explore/thievery.ts';
import { freeRoll } from '../crawl/free-roll.ts';
import { generate } from '../crawl/generate/command.ts';
import { grant, setCondition, setFlag, spawn } from '../crawl/referee/overrides.ts';
import { stockDepth, stockOneRoom } from '../crawl/referee/stock.ts';
import { setHabits, setMarchingOrder } from '../crawl/roster.ts';
import { lighten } from '../crawl/things/lighten.ts';
import { drop, equip, give } from '../crawl/things/pack.ts';
import { take } from '../crawl/things/take.ts';
import { light } from '../crawl/time/light-command.ts';
import { attach } from './attach.ts';
import { onDeadline, pause, resume } from './deadlines.ts';
import { HANDS_HANDLERS } from './hands.ts';
import { release } from './hold.ts';
import { JOIN_HANDLERS } from './join.ts';
import { KEYING_HANDLERS } from './keying.ts';
import { cast, use } from './magic.ts';
import { part } from './part.ts';
import { goAway } from './presence.ts';
import { vote } from './proposals.ts';
import { forParty, forReferee, forSelf, undisturbed } from './roles.ts';
import { attack, hide, hold, resolveNow, turn, withdraw } from './rounds.ts';
import { comeBack, leave, playAs, remove } from './seats.ts';
import { noteExport } from './seeds.ts';
import { changeSettings } from './settings.ts';
import { characterOf, type Sitting } from './sitting.ts';
import { setStandingOrders } from './standing-orders.ts';
import { endGame } from './start.ts';
import { STORY_HANDLERS } from './story.ts';
import { TOWN_HANDLERS } from './town.ts';

function roll(sitting: Sitting, { dice, secret }: { dice: string; secret?: boolean }): void {
  const { play } = sitting;
  play.tell(
    freeRoll(dice, play.dice.stream(secret ? 'secret' : 'free'), characterOf(sitting)),
    secret ? 'actor' : 'everyone',
  );
}

/** Everything that changes a running game. Options are named as in the slash command. */
export const HANDLERS = {
  ...JOIN_HANDLERS,
  ...TOWN_HANDLERS,
  ...HANDS_HANDLERS,
  ...KEYING_HANDLERS,
  ...STORY_HANDLERS,
  roll,

  vote,
  orders: setStandingOrders,
  away: goAway,
  leave,
  'come-back': comeBack,
  'play-as': playAs,
  remove,
  part,
  settings: changeSettings,
  pause,
  resume,
  release,
  deadline: onDeadline,
  export: noteExport,
  attach,
  end: endGame,

  go: undisturbed(go),
  'open-door': undisturbed(openDoor),
  'open-chest': undisturbed(openChest),
  force: undisturbed(forceDoor),
  pick: undisturbed(pickLock),
  close: undisturbed(closeDoor),
  spike: undisturbed(spikeDoor),
  listen: undisturbed(listen),
  search: undisturbed(search),
  disarm: undisturbed(disarm),
  take: undisturbed(take),
  marching: undisturbed(setMarchingOrder),
  routine: forParty(setHabits),
  light: forParty(light),
  lighten: forParty(lighten),
  drop: forSelf(drop),
  give: forSelf(give),
  equip: forSelf(equip),

  parley: forParty(parley),
  flee: forParty(flee),
  attack,
  hold,
  withdraw,
  hide,
  turn,
  cast,
  use,

  'stock-level': forReferee(stockDepth),
  'stock-room': forReferee(stockOneRoom),
  generate: forReferee(generate),
  spawn: forReferee(spawn),
  grant: forReferee(grant),
  flag: forReferee(setFlag),
  condition: forReferee(setCondition),
  tactics: forReferee(setPlan),
  resolve: resolveNow,
};

/** What concerns the people at the table rather than the game, and so goes on while that is paused. */
export const WHILE_PAUSED: ReadonlySet<keyof typeof HANDLERS> = new Set([
  'roll',
  'say',
  'hand-over',
  'orders',
  'away',
  'leave',
  'remove',
  'part',
  'settings',
  'resume',
  'deadline',
  'export',
  'attach',
  'end',
] as const);
