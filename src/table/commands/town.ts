import { choose } from '../../crawl/choose.ts';
import { Refusal } from '../../crawl/refusal.ts';
import { requireTown } from '../../crawl/town/dealings.ts';
import { hire } from '../../crawl/town/hire.ts';
import { learn, prepare } from '../../crawl/town/prepare.ts';
import { restock } from '../../crawl/town/restock.ts';
import { dismiss } from '../../crawl/town/retainers.ts';
import { sell } from '../../crawl/town/sell.ts';
import { buy } from '../../crawl/town/shop.ts';
import { bury, patientFor, SERVICE_CHOICES, treat } from '../../crawl/town/temple.ts';
import type { Character } from '../../rules/creature.ts';
import { studentNamed } from '../followers.ts';
import { forParty, forSelf, type Handlers } from '../roles.ts';
import { isReferee, partyActor, type Sitting } from '../sitting.ts';

/** A burial cannot be taken back, so it waits on the player who may yet want their character raised. */
function requireRightToBury(sitting: Sitting, corpse: Character): void {
  const { table, user } = sitting;
  const claimed = Object.entries(table.seats).some(([other, seat]) => other !== user && seat.character === corpse.id);
  if (claimed && !isReferee(sitting)) throw new Refusal({ code: 'not-yours-to-bury', name: corpse.name });
}

function temple(sitting: Sitting, options: { service: string; for?: string; heir?: string }): void {
  const { play } = sitting;
  const actor = partyActor(sitting);
  requireTown(play);
  const service = choose({ what: 'service', option: 'service' }, options.service, SERVICE_CHOICES);
  const patient = patientFor(play, service, options.for);
  if (service === 'burial') {
    requireRightToBury(sitting, patient);
    bury(play, actor, patient, options.heir);
  } else treat(play, actor, service, patient);
}

function prepareSpells(sitting: Sitting, options: { spells: string; slot?: number; for?: string }): void {
  prepare(sitting.play, studentNamed(sitting, options.for), options);
}

function learnSpell(sitting: Sitting, options: { learn: string; for?: string }): void {
  learn(sitting.play, studentNamed(sitting, options.for), options);
}

export const townCommands = {
  restock: { run: forParty(restock) },
  temple: { run: temple },
  buy: { run: forSelf(buy) },
  sell: { run: forSelf(sell) },
  prepare: { run: prepareSpells },
  learn: { run: learnSpell },
  hire: { run: forSelf(hire) },
  'dismiss-retainer': { run: forSelf(dismiss) },
} satisfies Handlers;
