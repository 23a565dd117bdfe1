import { type Character, isAlive, isDead } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { DAY } from '../../rules/time.ts';
import { heal } from '../battle/harm.ts';
import { type Choice, choose } from '../choose.ts';
import { named } from '../named.ts';
import { characters, creatureChoices, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { hasCondition, relieve } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { partners, payTogether } from './dealings.ts';
import type { Service } from './events.ts';
import { passOn, strikeOff } from './parting.ts';
import { hasBody, raiseFromDead, TEMPLE_REACH_DAYS, timeLeftToRaise } from './raise.ts';

interface Rite {
  fee: number;
  aliases: string[];
  /** Going by what the party knows. */
  isNeededBy(play: Play, character: Character): boolean;
  /** The ailment may be one that does not show, so it can be bought for anyone alive. */
  onSuspicion?: boolean;
  perform(play: Play, patient: Character): void;
}

function healing(fee: number, dice: string, aliases: string[]): Rite {
  return {
    fee,
    aliases,
    isNeededBy: (_play, character) => isAlive(character) && character.hp < character.maxHp,
    perform(play, patient) {
      const who = named(patient);
      if (hasCondition(play, patient, 'convalescent'))
        throw new Refusal({ code: 'beyond-healing', name: patient.name, because: 'convalescent' });
      const amount = heal(play, patient, roll(dice, play.dice.stream('town')), true);
      play.tell(amount > 0 ? { type: 'healed', who, amount } : { type: 'unaffected', who });
    },
  };
}

function cure(fee: number, kind: string, aliases: string[], onSuspicion?: boolean): Rite {
  return {
    fee,
    aliases: [kind, ...aliases],
    onSuspicion,
    isNeededBy: ({ game }, { id }) =>
      game.effects.some((effect) => effect.on === id && effect.kind === kind && !effect.hidden),
    perform: (play, patient) => void relieve(play, patient, kind),
  };
}

function raise(play: Play, corpse: Character): void {
  if (!hasBody(corpse)) throw new Refusal({ code: 'no-body', name: corpse.name });
  const left = timeLeftToRaise(play, corpse);
  if (left < 0)
    throw new Refusal({ code: 'dead-too-long', name: corpse.name, days: TEMPLE_REACH_DAYS + Math.ceil(-left / DAY) });
  raiseFromDead(play, corpse);
}

export type PaidService = Exclude<Service, 'burial'>;

export const RITES: Record<PaidService, Rite> = {
  'light wounds': healing(25, '1d6+1', ['cure light wounds', 'heal']),
  'serious wounds': healing(100, '2d6+2', ['cure serious wounds']),
  paralysis: cure(25, 'paralysed', ['cure paralysis']),
  poison: cure(150, 'poisoned', ['neutralise poison', 'neutralize poison'], true),
  disease: cure(150, 'diseased', ['cure disease'], true),
  curse: cure(200, 'cursed', ['remove curse'], true),
  petrification: cure(1000, 'petrified', ['stone to flesh']),
  'raise dead': { fee: 1500, aliases: ['raising'], isNeededBy: (_play, one) => isDead(one), perform: raise },
};

export const PAID_SERVICES = Object.keys(RITES) as PaidService[];

export const SERVICE_CHOICES: Choice<Service>[] = [
  ...PAID_SERVICES.map((service) => ({ label: service, aliases: RITES[service].aliases, value: service })),
  { label: 'burial', aliases: ['bury', 'lay to rest'], value: 'burial' },
];

export function inNeedOf(play: Play, service: Service): Character[] {
  return characters(play).filter((one) => (service === 'burial' ? isDead(one) : RITES[service].isNeededBy(play, one)));
}

/** Unless one is named, it is whoever plainly needs it. */
export function patientFor(play: Play, service: Service, name?: string): Character {
  const needy = inNeedOf(play, service);
  const anyone = service !== 'burial' && RITES[service].onSuspicion && (name !== undefined || needy.length === 0);
  const patients = anyone ? livingCharacters(play) : needy;
  if (patients.length === 0) throw new Refusal({ code: 'no-patient', service });
  return choose({ what: 'patient', option: 'for' }, name, creatureChoices(patients));
}

export function treat(play: Play, payer: Character, service: PaidService, patient: Character): void {
  const { fee, perform } = RITES[service];
  play.tell({ type: 'treated', who: named(patient), service, gold: fee });
  perform(play, patient);
  payTogether(play, payer, fee);
}

/** The pack and the purse go to one heir, who is the chief mourner unless another is named. */
export function bury(play: Play, mourner: Character, corpse: Character, heirName?: string): void {
  const heir =
    heirName === undefined
      ? ((mourner.retainer && partners(play)[0]) ?? mourner)
      : choose({ what: 'heir', option: 'heir' }, heirName, creatureChoices(partners(play)));
  const { kept, left } = passOn(play, corpse, corpse.items, heir);
  heir.purse += corpse.purse;
  play.tell({ type: 'buried', who: named(corpse), heir: named(heir), things: kept, gold: corpse.purse });
  if (left.length > 0) play.tell({ type: 'left-in-town', things: left });
  strikeOff(play, corpse);
}
