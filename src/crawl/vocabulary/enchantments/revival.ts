import { z } from 'zod';
import type { CharacterClass } from '../../../rules/catalogue/character-class.ts';
import { alignmentSchema } from '../../../rules/catalogue/entry.ts';
import type { MonsterTemplate } from '../../../rules/catalogue/monster.ts';
import { gainLevel } from '../../../rules/characters/advance.ts';
import { featuresOf } from '../../../rules/characters/class-level.ts';
import { mayUse } from '../../../rules/characters/gear.ts';
import { modifiers } from '../../../rules/characters/scores.ts';
import { fillSlots, growSpellBook } from '../../../rules/characters/spells.ts';
import { type Character, isCharacter } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { spawnMonster } from '../../../rules/spawn.ts';
import { DAY } from '../../../rules/time.ts';
import { named } from '../../named.ts';
import { maker } from '../../party.ts';
import type { Casting, Play } from '../../play.ts';
import { defineStep, oneOrMore } from '../../powers/define.ts';
import { overlap } from '../../powers/match.ts';
import { raiseFromDead } from '../../town/raise.ts';
import { wholeNature } from './polymorph.ts';

function theDead({ targets }: Casting): Character[] {
  return targets.filter(isCharacter).filter(({ hp }) => hp === 0);
}

/** Brings back, with 1 hit point, a character who died of one of these keys no more than so many rounds ago. */
export const revive = defineStep(
  'revive',
  () => z.strictObject({ of: oneOrMore(z.string()), rounds: z.int().positive() }),
  (casting, { of, rounds }) => {
    const { play } = casting;
    for (const dead of theDead(casting)) {
      if (!dead.died || !overlap(of, dead.died.of) || play.game.clock - dead.died.at > rounds) continue;
      Object.assign(dead, { hp: 1, died: undefined });
      play.tell({ type: 'brought-back', who: named(dead) });
    }
  },
);

/** Raises a character as the temple does, if dead no more than so many whole `days` for each caster level `past` one. */
export const raise = defineStep(
  'raise',
  () =>
    z.strictObject({
      days: z.int().positive(),
      past: z.int().min(0).default(0),
      /** Deaths that leave nothing to raise. */
      unless: oneOrMore(z.string()).default([]),
    }),
  (casting, { days, past, unless }) => {
    const { play, casterLevel = 1 } = casting;
    const { clock } = play.game;
    for (const dead of theDead(casting)) {
      const daysDead = Math.floor((clock - (dead.died?.at ?? clock)) / DAY);
      if (daysDead <= days * Math.max(0, casterLevel - past) && !overlap(unless, dead.died?.of))
        raiseFromDead(play, dead);
    }
  },
);

/** Starts a character afresh in a class, with the same name, scores and pack. */
function rebuild(play: Play, dead: Character, { id, hitDie, levels }: CharacterClass, level: number): void {
  const making = maker(play, 'creation');
  const hp = Math.max(1, making.stream.die(hitDie) + modifiers(play.catalogue, dead.scores).hitPoints);
  Object.assign(dead, { classId: id, level: 1, xp: 0, hp, maxHp: hp, died: undefined, prepared: [], memorised: [] });
  if (featuresOf(play.catalogue, dead).casts?.magic !== 'arcane') dead.spellBook = [];
  growSpellBook(making, dead);
  fillSlots(making, dead);
  while (dead.level < Math.min(level, levels.length)) gainLevel(making, dead);
  for (const stack of dead.items) if (!mayUse(play.catalogue, dead, stack)) stack.equipped = undefined;
}

function rebuildAsMonster(play: Play, dead: Character, form: MonsterTemplate): void {
  rebuild(play, dead, play.catalogue.classes.get(dead.classId), form.hitDice.count);
  dead.hp = dead.maxHp = spawnMonster(form, dead.id, play.dice.stream('creation')).hp;
  play.game.effects.push({ kind: 'reborn', on: dead.id, source: form.id, grants: wholeNature(form) });
  play.tell({ type: 'reborn', who: named(dead), as: form.name });
}

/** Gives a dead character a new body: one of `bodies` at random, each a class's id, `same` or `monster`. */
export const reincarnate = defineStep(
  'reincarnate',
  ({ monster }) =>
    z.strictObject({
      bodies: z.array(z.string()).min(1),
      /** No higher than the old one. */
      level: diceSchema,
      /** Of those for its alignment, one with no more hit dice than the old level. */
      monsters: z.partialRecord(alignmentSchema, z.array(monster)).default({}),
    }),
  (casting, { bodies, level, monsters }) => {
    const { play } = casting;
    const { classes } = play.catalogue;
    const stream = play.dice.stream('creation');
    for (const dead of theDead(casting)) {
      const most = Math.max(1, dead.level);
      const body = pick(stream, bodies);
      const forms = (body === 'monster' ? (monsters[dead.alignment] ?? []) : [])
        .map((id) => play.catalogue.monsters.get(id))
        .filter(({ hitDice }) => hitDice.count <= most);
      if (forms.length > 0) {
        rebuildAsMonster(play, dead, pick(stream, forms));
        continue;
      }
      const calling = classes.find(body) ?? classes.get(dead.classId);
      rebuild(play, dead, calling, Math.min(most, roll(level, stream)));
      play.tell({ type: 'reborn', who: named(dead), as: calling.name, level: dead.level });
    }
  },
);
