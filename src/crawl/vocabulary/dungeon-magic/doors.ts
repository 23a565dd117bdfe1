import { z } from 'zod';
import type { Choice } from '../../choose.ts';
import { changeDoor, hasYielded, isOpen } from '../../explore/door-state.ts';
import { type DoorExit, doorsHere } from '../../explore/exits.ts';
import { containerFixtures, doorFixture, type Fixture } from '../../explore/fixtures.ts';
import { conditionHolds } from '../../explore/gates.ts';
import { sealOn } from '../../explore/seals.ts';
import type { Play } from '../../play.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import { durationSchema, endOf } from '../core/condition.ts';

function doorsAtHand(play: Play): Choice<DoorExit>[] {
  return play.game.position ? doorsHere(play) : [];
}

function byLabel({ label, aliases = [] }: Choice<unknown>): Choice<string> {
  return { label: `the ${label}`, aliases: [label, ...aliases], value: label };
}

/** A door here, by default the one that the party came in by. */
export const door = defineAim('door', (play) => {
  const isBehind = ({ value }: Choice<DoorExit>): number => Number(value.doorway.key === play.game.ajar);
  return doorsAtHand(play)
    .toSorted((a, b) => isBehind(b) - isBehind(a))
    .map(byLabel);
});

function fastenings(play: Play): Choice<Fixture>[] {
  if (!play.game.position) return [];
  const doors = doorsHere(play).filter(
    ({ value: { doorway } }) => !isOpen(play, doorway) && (!hasYielded(play, doorway) || sealOn(play, doorway)),
  );
  return [
    ...doors.map((choice) => ({ ...choice, value: doorFixture(play, choice.value) })),
    ...containerFixtures(play),
  ];
}

/** A door or a container that may be fastened, by default one that is known to be. */
export const fastening = defineAim('fastening', (play) => {
  const isKnownFast = ({ value }: Choice<Fixture>): number => Number(value.state.known !== undefined);
  return fastenings(play)
    .toSorted((a, b) => isKnownFast(b) - isKnownFast(a))
    .map(byLabel);
});

/** Undoes whatever lock, jam or seal holds the `fastening`. Its trap and its gate are left as they are. */
export const unfasten = defineStep(
  'unfasten',
  () => z.literal(true),
  ({ play, aimed }) => {
    const fixture = fastenings(play).find(({ label }) => label === aimed)?.value;
    if (!fixture) return;
    Object.assign(fixture.change(), {
      unlocked: true,
      unstuck: true,
      known: undefined,
      seal: undefined,
      spiked: undefined,
    });
    const gate = doorsHere(play).find(({ label }) => label === aimed)?.value.doorway.door.gate;
    play.tell({ type: 'unfastened', what: fixture.label, gated: !!gate && !conditionHolds(play, gate.condition) });
  },
);

/** Shuts the `door` and holds it. If it is `kept`, it lets its user through. */
export const seal = defineStep(
  'seal',
  () => durationSchema.extend({ kept: z.boolean().default(false) }),
  (casting, { kept, ...duration }) => {
    const { play, by, aimed, casterLevel: level = 1 } = casting;
    const exit = doorsAtHand(play).find(({ label }) => label === aimed)?.value;
    if (!exit || !by) return;
    const { doorway, label } = exit;
    // Shutting a gate would mean earning it again, which the party may have no means to do.
    if (doorway.door.gate && isOpen(play, doorway)) return;
    const during = play.game.party.includes(by) ? play.game.encounter?.since : undefined;
    const opened = hasYielded(play, doorway) || undefined;
    const held = { level, until: endOf(casting, duration), keeper: kept ? by.id : undefined, during };
    Object.assign(changeDoor(play, doorway.key), { seal: held, opened, open: false, spiked: undefined });
    if (play.game.ajar === doorway.key) play.game.ajar = undefined;
    play.tell({ type: 'sealed', what: label, waits: during !== undefined });
  },
);
