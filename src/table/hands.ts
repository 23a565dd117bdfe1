import { confiscate } from '../crawl/referee/confiscate.ts';
import { damage, dismiss, restore } from '../crawl/referee/creatures.ts';
import { setDoor } from '../crawl/referee/doors.ts';
import { revealSecret } from '../crawl/referee/reveal.ts';
import { letTimePass, moveParty } from '../crawl/referee/time-and-place.ts';
import { rule } from './answers.ts';
import { handOver } from './handover.ts';
import { forReferee } from './roles.ts';
import { narrate, say, whisper } from './speech.ts';

/** What lies outside the rules: free-form play, and the referee's overrides. */
export const HANDS_HANDLERS = {
  say,
  rule,
  narrate,
  whisper,
  'hand-over': handOver,

  damage: forReferee(damage),
  heal: forReferee(restore),
  dismiss: forReferee(dismiss),
  confiscate: forReferee(confiscate),
  door: forReferee(setDoor),
  reveal: forReferee(revealSecret),
  move: forReferee(moveParty),
  time: forReferee(letTimePass),
};
