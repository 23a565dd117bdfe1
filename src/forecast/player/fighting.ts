import type { EncounterView } from '../../crawl/views/encounter-view.ts';
import type { TableCommand } from '../../table/handlers.ts';
import { banesOf, isForbidding, isOutmatched, kindsIn, type Outlook } from './odds.ts';
import { type Move, type Sheet, speakers, vigour } from './sight.ts';

const FLEES_BELOW_VIGOUR = 0.4;
const FLEES_AFTER_ROUNDS = 15;
const ROUNDS_OF_MAGIC = 3;
const TRIES_FIRE_AFTER_ROUNDS = 3;

function foesIn({ groups }: EncounterView): EncounterView['groups'][number]['members'] {
  return groups.toSorted((a, b) => a.distance - b.distance).flatMap(({ members }) => members);
}

function flight({ baits, round }: EncounterView): TableCommand {
  return { type: 'flee', options: { drop: baits[round % baits.length] } };
}

function* byAnyone(sight: Outlook, command: TableCommand): Generator<Move> {
  for (const { user } of speakers(sight)) yield { user, command };
}

/** Before any blow: talk first, then pay, and then fight or run as the odds suggest. */
export function* standoffMoves(sight: Outlook, encounter: EncounterView, atBay: boolean): Generator<Move> {
  const forbidding = isForbidding(sight, kindsIn(encounter));
  const daunted = forbidding || vigour(sight) < 2 * FLEES_BELOW_VIGOUR;
  if (encounter.stance === 'uncertain') {
    // Those who have yet to make up their minds do not give chase, and a wrong word might decide them.
    if (forbidding && !atBay) yield* byAnyone(sight, flight(encounter));
    yield* byAnyone(sight, { type: 'parley', options: {} });
  }
  if (daunted && encounter.bribe) yield* byAnyone(sight, { type: 'parley', options: { gold: encounter.bribe } });
  if (!daunted || atBay) yield* assault(sight, encounter);
  yield* byAnyone(sight, flight(encounter));
}

export function assault(sight: Outlook, encounter: EncounterView): Generator<Move> {
  return byAnyone(sight, { type: 'attack', options: { target: foesIn(encounter)[0]?.name } });
}

/** Turning is tried once, and magic is spent while the foe is fresh enough to be worth it. */
function* talents(sheet: Sheet, encounter: EncounterView): Generator<TableCommand> {
  if (!encounter.threatening) return;
  if (encounter.round === 1 && encounter.talents.includes('turn')) yield { type: 'turn', options: {} };
  if (foesIn(encounter).every(({ health }) => health === 'badly wounded')) return;
  if (encounter.round <= ROUNDS_OF_MAGIC)
    for (const spell of sheet.spells.ready) yield { type: 'cast', options: { spell } };
  if (sheet.hp < sheet.maxHp && encounter.talents.includes('use')) yield { type: 'use', options: {} };
}

/** One character's order for the round. What falls and does not die is burned, and so is what nothing has hurt. */
export function* battleMoves(sight: Outlook, encounter: EncounterView, atBay: boolean): Generator<Move> {
  const foes = foesIn(encounter);
  const fallen = foes.find(({ health }) => health === 'down');
  const untouched = foes.every(({ health }) => health === 'unhurt');
  const banes = banesOf(sight, kindsIn(encounter));
  const needsFire = banes.includes('fire') && encounter.fire.length > 0;
  const proof = banes.length > 0 && !needsFire && untouched;
  const hopeless = proof || (untouched && isOutmatched(sight, kindsIn(encounter)));
  const losing = !atBay && encounter.threatening && (hopeless || vigour(sight) < FLEES_BELOW_VIGOUR);
  const futile = encounter.round > FLEES_AFTER_ROUNDS || (fallen && !encounter.threatening && !encounter.fire[0]);
  if (losing || futile) yield* byAnyone(sight, flight(encounter));

  const standing = foes.find(({ health }) => health !== 'down');
  const toBurn = needsFire || (untouched && encounter.round > TRIES_FIRE_AFTER_ROUNDS) ? standing : fallen;
  for (const sheet of speakers(sight).filter(({ name }) => sight.view.awaited.includes(name))) {
    const orders: TableCommand[] = [
      ...(toBurn ? encounter.fire : []).map(
        (weapon): TableCommand => ({ type: 'attack', options: { target: toBurn?.name, weapon } }),
      ),
      ...talents(sheet, encounter),
      { type: 'attack', options: { target: standing?.name } },
      { type: 'hold', options: {} },
    ];
    for (const command of [...orders, flight(encounter)]) yield { user: sheet.user, command };
  }
}
