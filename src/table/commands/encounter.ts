import { flee } from '../../crawl/encounter/flee.ts';
import { parley } from '../../crawl/encounter/parley.ts';
import { cast, use } from '../magic.ts';
import { forParty, type Handlers } from '../roles.ts';
import { attack, hide, hold, turn, withdraw } from '../rounds.ts';

export const encounterCommands = {
  parley: { run: forParty(parley) },
  flee: { run: forParty(flee) },
  attack: { run: attack },
  hold: { run: hold },
  withdraw: { run: withdraw },
  hide: { run: hide },
  turn: { run: turn },
  cast: { run: cast },
  use: { run: use },
} satisfies Handlers;
