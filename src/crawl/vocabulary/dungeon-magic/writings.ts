import { z } from 'zod';
import { addCoins, addHoard, addStack, emptyHoard, type Hoard, removeStack } from '../../../rules/belongings.ts';
import { featuresOf } from '../../../rules/characters/class-level.ts';
import { type Character, isCharacter } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { check, freshStream, pick } from '../../../rules/dice/stream.ts';
import { MAGIC_ITEM_TYPES } from '../../../rules/tables/magic-items.ts';
import { makeStack, rollMagicItem } from '../../../rules/treasure/magic-items.ts';
import type { Stop } from '../../explore/route.ts';
import { changePlace, here, isSeen, layoutAt, levelOf, squareAt } from '../../explore/whereabouts.ts';
import { canRead } from '../../magic/choose-feat.ts';
import { decipher } from '../../magic/try-item.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { hasCondition } from '../../powers/conditions.ts';
import { defineStep, oneOrMore } from '../../powers/define.ts';
import { isLit } from '../../time/light.ts';
import { entrances } from '../../town/set-out.ts';
import { middleOf } from '../../views/map.ts';
import { offsetsFrom } from './survey.ts';

/** The user makes out every scroll in their pack that they can, if there is light to read by. */
export const decipherScrolls = defineStep(
  'decipherScrolls',
  () => z.literal(true),
  ({ play, by }) => {
    if (!by || !isCharacter(by) || !play.game.party.includes(by) || !isLit(play)) return;
    for (const stack of by.items) {
      const isScroll = play.catalogue.items.get(stack.item).kind === 'scroll';
      if (isScroll && stack.unidentified && stack.spells && canRead(play, by, stack)) decipher(play, by, stack);
    }
  },
);

const chartSchema = z.strictObject({
  /** It takes someone who is `reading-languages`, or who has the skill. */
  cipher: z.boolean().default(false),
  gp: diceSchema.default('0'),
  gems: diceSchema.default('0'),
  jewellery: diceSchema.default('0'),
  magic: oneOrMore(
    z.strictObject({ count: z.int().min(1).max(20).default(1), of: oneOrMore(z.enum(MAGIC_ITEM_TYPES)).optional() }),
  ).default([]),
});
type Chart = z.infer<typeof chartSchema>;

/** A reader has one try at a map for each level, which is why the die depends on nothing else. */
function breaksCipher(play: Play, reader: Character, map: string): boolean {
  if (hasCondition(play, reader, 'reading-languages')) return true;
  const stream = freshStream(play.game.dice.seed, `cipher ${map} ${reader.id} ${reader.level}`);
  return check(stream, featuresOf(play.catalogue, reader).readLanguages ?? 0, 100).passed;
}

function rollHoard({ catalogue, dice }: Play, { gp, gems, jewellery, magic }: Chart, depth: number): Hoard {
  const stream = dice.stream('treasure');
  const hoard = emptyHoard();
  addCoins(hoard.coins, 'gp', roll(gp, stream));
  for (const [item, amount] of Object.entries({ gem: gems, jewellery })) {
    for (let left = Math.min(1000, roll(amount, stream)); left > 0; left--)
      addStack(hoard.items, makeStack(catalogue, stream, item, 1));
  }
  for (const { count, of: type } of magic) {
    for (let left = count; left > 0; left--) hoard.items.push(...rollMagicItem(catalogue, stream, { type, depth }));
  }
  return hoard;
}

/** A room that the dungeon's ways lead to, and one that the party has not been in if there is any. */
function hidingPlace(play: Play): Stop | undefined {
  const [entrance] = entrances(play);
  const start = play.game.position ?? (entrance && { ...entrance.value.stairs, level: entrance.value.level.id });
  if (!start) return undefined;
  const reached = new Map([[squareAt(play, start).place, start.level]]);
  for (const [place, level] of reached) {
    for (const { to } of place.ways) reached.set(to.place, level);
    for (const { to } of place.stairs) if (to) reached.set(squareAt(play, to).place, to.level);
  }
  const all = Array.from(reached, ([place, level]) => ({ place, level }));
  const rooms = all.slice(1).filter(({ place }) => place.room);
  const unvisited = rooms.filter(({ place, level }) => !isSeen(play, place, level));
  return pick(play.dice.stream('treasure'), [unvisited, rooms].find(({ length }) => length > 0) ?? all);
}

/** Uses up the item to put a hoard in a room of the dungeon, say where that is, and mark it on the party's map. */
export const chart = defineStep(
  'chart',
  () => chartSchema,
  ({ play, by, stack, source }, terms) => {
    if (!by || !isCharacter(by) || !stack) return;
    if (!isLit(play) || (terms.cipher && !breaksCipher(play, by, source))) {
      play.tell({ type: 'map-unread', who: named(by), dark: !isLit(play) });
      return;
    }
    const stop = hidingPlace(play);
    if (!stop) return;
    const { number, dungeon, stairs } = levelOf(play, stop.level);
    const state = changePlace(play, stop.place.id, stop.level);
    state.floor ??= emptyHoard();
    state.charted = true;
    addHoard(state.floor, rollHoard(play, terms, number));
    removeStack(by.items, stack, 1);

    const wayIn =
      play.game.position?.level === stop.level ? undefined : (stairs.find(({ kind }) => kind !== 'down') ?? stairs[0]);
    const origin = wayIn ? layoutAt(play, stop.level).squareAt(wayIn).place : here(play);
    play.tell({
      type: 'map-read',
      level: number,
      dungeon,
      offset: offsetsFrom(origin)(middleOf(stop.place)),
      from: wayIn?.kind,
    });
  },
);
