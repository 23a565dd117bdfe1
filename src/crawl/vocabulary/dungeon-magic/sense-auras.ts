import type { Stack } from '../../../rules/belongings.ts';
import { type Creature, isCharacter } from '../../../rules/creature.ts';
import { doorsHere } from '../../explore/exits.ts';
import { sealOn } from '../../explore/seals.ts';
import { placeState } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { isA } from '../../stats.ts';
import { stackChoices } from '../../things/labels.ts';
import { thingsOf } from '../../things/thing.ts';
import { cursed, posesAs } from '../items/index.ts';
import type { Sign } from './events.ts';
import { unseenHoardsIn } from './foresight.ts';
import type { Sense } from './sense.ts';
import { meansHarm, talks } from './sense-minds.ts';
import type { Spot } from './survey.ts';

type Glows = (play: Play, stack: Stack) => boolean;

const isMagic: Glows = (play, { item }) => play.catalogue.items.get(item).magic;

const isCursed: Glows = (play, { item, truly = item }) => {
  const entry = play.catalogue.items.get(truly);
  return cursed.of(entry) !== undefined || posesAs.of(entry) !== undefined;
};

function unseen(of: 'object' | 'creature', count: number): Sign[] {
  return count > 0 ? [{ sign: 'unseen', of, count }] : [];
}

function glowingIn(play: Play, { place, offset }: Spot, glows: Glows): Sign[] {
  const glowing = (stacks: Stack[] = []): Stack[] => stacks.filter((stack) => glows(play, stack));
  const items = offset ? [] : glowing(placeState(play).floor?.items);
  const inView: Sign[] =
    items.length > 0 ? [{ sign: 'things', things: thingsOf(play.catalogue, { coins: {}, items }) }] : [];
  return [...inView, ...unseen('object', unseenHoardsIn(play, place).flatMap((hoard) => glowing(hoard.items)).length)];
}

/** A stranger's things are called by their looks, and the party's as it knows them. */
function glowingOn(play: Play, creature: Creature, glows: Glows): Sign[] {
  if (!isCharacter(creature)) return [];
  const ours = play.game.party.includes(creature);
  const stacks = creature.items.map((stack): Stack => (ours ? stack : { ...stack, unidentified: true }));
  return stackChoices(play.catalogue, stacks)
    .filter(({ value }) => glows(play, value))
    .map(({ label }) => ({ sign: 'aura', on: label, owner: named(creature) }));
}

function isEnchanted(play: Play, creature: Creature): boolean {
  const bespelled = play.game.effects.some(({ on, casterLevel }) => on === creature.id && casterLevel !== undefined);
  return bespelled || isA(play, creature, 'enchanted');
}

/** What the party knows to be magic it has no need to be told of. */
export const magicItems: Sense = {
  place: ({ play }, spot) => glowingIn(play, spot, isMagic),
  atHand: ({ play }, creature) => glowingOn(play, creature, (_, stack) => !!stack.unidentified && isMagic(play, stack)),
};

export const magic: Sense = {
  place: ({ play }, spot) => [
    ...glowingIn(play, spot, isMagic),
    ...(spot.offset ? [] : doorsHere(play)).flatMap(({ label, value }): Sign[] =>
      sealOn(play, value.doorway) ? [{ sign: 'aura', on: label }] : [],
    ),
  ],
  atHand: magicItems.atHand,
  creatures: ({ play }, { creatures }) => unseen('creature', creatures.filter((one) => isEnchanted(play, one)).length),
};

/** A beast that means to eat the party means no evil by it. The undead always do. */
export const evil: Sense = {
  place: ({ play }, spot) => glowingIn(play, spot, isCursed),
  atHand: ({ play }, creature) => glowingOn(play, creature, isCursed),
  creatures({ play }, presence) {
    const ill = meansHarm(presence);
    const wicked = presence.creatures.filter((one) => isA(play, one, 'undead') || (ill && talks(play, one)));
    return unseen('creature', wicked.length + (ill ? presence.strangers : 0));
  },
};

export const good: Sense = {
  creatures: ({ play }, { creatures, strangers, stance }) =>
    unseen('creature', stance === 'friendly' ? creatures.filter((one) => talks(play, one)).length + strangers : 0),
};
