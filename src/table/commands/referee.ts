import { setPlan } from '../../crawl/battle/plan.ts';
import { confiscate } from '../../crawl/referee/confiscate.ts';
import { damage, dismiss, restore } from '../../crawl/referee/creatures.ts';
import { setDoor } from '../../crawl/referee/doors.ts';
import { grant, setCondition, setFlag, spawn } from '../../crawl/referee/overrides.ts';
import { revealSecret } from '../../crawl/referee/reveal.ts';
import { letTimePass, moveParty } from '../../crawl/referee/time-and-place.ts';
import { grantXp } from '../../crawl/town/experience.ts';
import { rule } from '../answers.ts';
import { release } from '../hold.ts';
import { forReferee, type Handlers } from '../roles.ts';
import { resolveNow } from '../rounds.ts';

export const refereeCommands = {
  rule: { run: rule },
  release: { run: release },
  resolve: { run: resolveNow },
  spawn: { run: forReferee(spawn) },
  dismiss: { run: forReferee(dismiss) },
  tactics: { run: forReferee(setPlan) },
  damage: { run: forReferee(damage) },
  heal: { run: forReferee(restore) },
  condition: { run: forReferee(setCondition) },
  grant: { run: forReferee(grant) },
  confiscate: { run: forReferee(confiscate) },
  xp: { run: forReferee(grantXp) },
  flag: { run: forReferee(setFlag) },
  door: { run: forReferee(setDoor) },
  reveal: { run: forReferee(revealSecret) },
  move: { run: forReferee(moveParty) },
  time: { run: forReferee(letTimePass) },
} satisfies Handlers;
