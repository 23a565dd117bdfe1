import { addStack, emptyHoard, goldValue, removeStack } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { roll } from '../../rules/dice/roll.ts';
import { makeStack } from '../../rules/treasure/magic-items.ts';
import { foes } from '../battle/ranks.ts';
import { edgeKey } from '../dungeon/grid.ts';
import type { Consequence, Receiver } from '../dungeon/story.ts';
import { bringOn, takeStance } from '../encounter/meet.ts';
import { MOST_FOES, muster, rollDistance } from '../encounter/muster.ts';
import { scoreFoes } from '../encounter/spoils.ts';
import { changeDoor, isKnown, isOpen } from '../explore/door-state.ts';
import { doorsHere } from '../explore/exits.ts';
import { relocate } from '../explore/relocate.ts';
import { squareAt } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import { firstHolding, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { runSteps } from '../powers/run-steps.ts';
import { dismiss, seeWhoStands } from '../referee/creatures.ts';
import { thingOf, thingsOf } from '../things/thing.ts';
import { advanceClock } from '../time/clock.ts';
import { shareXp } from '../town/experience.ts';

type Of<Type> = Extract<Consequence, { type: Type }>;

function receivers(play: Play, to: Receiver, actor?: Character): Character[] {
  const living = livingCharacters(play);
  return to === 'each' ? living : actor && living.includes(actor) ? [actor] : living.slice(0, 1);
}

function giveItem(play: Play, { item, count }: Of<'give-item'>, receiver: Character): void {
  const { unidentified: _, ...stack } = makeStack(play.catalogue, play.dice.stream('treasure'), item, count);
  play.tell({ type: 'granted', who: named(receiver), thing: thingOf(play.catalogue, stack) });
  addStack(receiver.items, stack);
}

function takeItem(play: Play, { item, count }: Of<'take-item'>): void {
  const holding = count > 0 && firstHolding(play, ({ id }) => id === item);
  if (!holding) return;
  const taken = removeStack(holding.holder.items, holding.stack, count);
  const things = thingsOf(play.catalogue, { ...emptyHoard(), items: [taken] });
  play.tell({ type: 'parted-with', who: named(holding.holder), things });
  takeItem(play, { type: 'take-item', item, count: count - taken.count });
}

function spawn(play: Play, { monsters, npcParty, distance, stance }: Of<'spawn'>): void {
  if (foes(play).length >= MOST_FOES) return;
  const rolled = (count: string): number => Math.max(1, roll(count, play.dice.stream('spawn')));
  const roster = {
    monsters: monsters.map(({ monster, count }) => ({ monster, count: rolled(count) })),
    npcParty: npcParty && { kind: npcParty.kind, count: rolled(npcParty.count) },
  };
  const groups = muster(play, roster, distance ?? rollDistance(play));
  bringOn(play, groups, stance);
}

/** The party is told only of a door that it is standing at. */
function workDoor(play: Play, { door, open, unlocked, found, spiked }: Of<'door'>): void {
  const { game } = play;
  const key = edgeKey(door);
  const way = squareAt(play, door).ways.find((one) => one.key === key);
  if (!way?.door) return;
  const [wasOpen, wasKnown] = [isOpen(play, way, door.level), isKnown(play, way, door.level)];
  const state = changeDoor(play, key, door.level);
  if (unlocked !== undefined) Object.assign(state, { unlocked: unlocked || undefined, known: undefined });
  if (unlocked === false) state.opened = undefined;
  if (found !== undefined) state.found = found || undefined;
  if (spiked !== undefined) state.spiked = spiked || undefined;
  if (open !== undefined) state.open = open;
  if (open) Object.assign(state, { opened: true, known: undefined, found: way.door.secret || undefined });
  if (game.position?.level !== door.level) return;
  if (open === false && game.ajar === key) game.ajar = undefined;
  const what = doorsHere(play).find(({ value }) => value.doorway.key === key)?.label;
  if (!what) return;
  if (!wasKnown) play.tell({ type: 'revealed', what });
  if (open !== undefined && open !== wasOpen) play.tell({ type: 'door-stirred', what, how: open ? 'opens' : 'shuts' });
  else if (unlocked) play.tell({ type: 'door-stirred', what, how: 'gives' });
}

function move(play: Play, { to }: Of<'move'>): void {
  if (to !== 'town' || play.game.position) relocate(play, to);
}

function apply(play: Play, consequence: Consequence, actor?: Character): void {
  const { game } = play;
  const { encounter } = game;
  switch (consequence.type) {
    case 'set-flag': {
      const { key, value } = consequence;
      game.flags = [...game.flags.filter((flag) => flag.key !== key), { key, value }];
      play.tell({ type: 'flag-set', key, value }, 'referee');
      break;
    }
    case 'give-item':
      for (const receiver of receivers(play, consequence.to, actor)) giveItem(play, consequence, receiver);
      break;
    case 'take-item':
      takeItem(play, consequence);
      break;
    case 'give-coins': {
      const paid = receivers(play, consequence.to, actor);
      for (const receiver of paid) receiver.purse += Math.floor(goldValue(consequence.coins));
      play.tell({ type: 'rewarded', who: paid.map(named), coins: consequence.coins });
      break;
    }
    case 'give-xp': {
      const among = receivers(play, consequence.to, actor);
      shareXp(play, { story: consequence.amount * among.length }, among);
      break;
    }
    case 'spawn':
      spawn(play, consequence);
      break;
    case 'stance':
      if (encounter?.round !== 0) break;
      takeStance(play, encounter, consequence.stance);
      game.scene++;
      break;
    case 'dismiss':
      if (!encounter) break;
      scoreFoes(play, encounter, foes(play));
      dismiss(play, {});
      break;
    case 'door':
      workDoor(play, consequence);
      break;
    case 'move':
      move(play, consequence);
      break;
    case 'pass-time':
      advanceClock(play, consequence.rounds);
      seeWhoStands(play);
      break;
    case 'steps':
      runSteps({ play, source: 'story', targets: receivers(play, consequence.to, actor) }, consequence.steps);
      seeWhoStands(play);
  }
}

/** One that cannot be done is passed over, since refusing the command for it would give it away. */
export function bringAbout(play: Play, consequences: readonly Consequence[], actor?: Character): void {
  for (const consequence of consequences) if (livingCharacters(play).length > 0) apply(play, consequence, actor);
}
