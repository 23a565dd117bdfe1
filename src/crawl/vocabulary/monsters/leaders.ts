import { z } from 'zod';
import { buildNpc, giveMagicItems } from '../../../rules/characters/npc.ts';
import type { Monster } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { nextId } from '../../../rules/ids.ts';
import { xpForHitDice } from '../../../rules/tables/hit-dice.ts';
import { asStranger } from '../../../rules/treasure/untried.ts';
import { maker } from '../../party.ts';
import type { Play } from '../../play.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { templateOf } from '../../stats.ts';
import { bandHeadedBy, quotaSchema, rollQuota, roomForFoes } from './band.ts';

const titledSchema = quotaSchema.extend({ title: z.string().min(1).max(30) });

const rankSchema = titledSchema.extend({
  hitDice: z.int().min(1).max(100).optional(),
  /** The 1 of 1+1 hit dice. */
  plus: z.int().default(0),
  hp: diceSchema.optional(),
  damage: z.int().optional(),
});

function promote(play: Play, monster: Monster, rank: z.infer<typeof rankSchema>, name: string): void {
  const { title, hitDice: count, plus, hp = count && `${count}d8`, damage } = rank;
  const template = templateOf(play, monster);
  if (count) {
    const hitDice = { count, die: 8, modifier: plus, asterisks: template.hitDice.asterisks };
    const printed = template.xpNotes.find(({ role }) => role === title);
    monster.rank = { hitDice, xp: printed?.xp ?? xpForHitDice(play.catalogue, hitDice) };
  }
  if (hp) monster.hp = monster.maxHp = Math.max(1, roll(hp, play.dice.stream('spawn')));
  monster.name = name;
  play.game.effects.push({
    kind: title,
    on: monster.id,
    hidden: true,
    grants: damage ? { bonus: { damage } } : undefined,
  });
}

/** The last of a band are raised to these ranks. Each bears a hidden effect named for its title. */
export const leaders = defineTrait(
  'leaders',
  () => oneOrMore(rankSchema),
  (ranks) => ({
    mustered(bearer) {
      const { play } = bearer;
      const band = bandHeadedBy(bearer)?.members.filter((member) => member.kind === 'monster') ?? [];
      const commoners = band.slice(1);
      for (const rank of ranks) {
        const count = rollQuota(play, band.length, rank);
        const chosen = commoners.splice(Math.max(0, commoners.length - count));
        for (const [index, monster] of chosen.entries()) {
          const name = `${templateOf(play, monster).name} ${rank.title}`;
          promote(play, monster, rank, chosen.length > 1 ? `${name} ${index + 1}` : name);
        }
      }
    },
  }),
);

const classedSchema = titledSchema.extend({
  /** One is picked from each list. */
  class: oneOrMore(z.string()).refine((classes) => classes.length > 0, 'expected a class'),
  level: oneOrMore(diceSchema).refine((levels) => levels.length > 0, 'expected a level'),
  magicItems: z.boolean().default(false),
});

/** Characters with a class, gear and spells join the back of a band. Each bears a hidden effect named for its title. */
export const ledBy = defineTrait(
  'ledBy',
  () => oneOrMore(classedSchema),
  (ranks) => ({
    mustered(bearer) {
      const { play, self } = bearer;
      const group = bandHeadedBy(bearer);
      if (!group) return;
      const making = maker(play, 'spawn');
      const { stream } = making;
      const size = group.members.filter(({ kind }) => kind === 'monster').length;
      for (const rank of ranks) {
        for (let left = Math.min(rollQuota(play, size, rank), roomForFoes(play)); left > 0; left--) {
          const classId = pick(stream, rank.class);
          if (!play.catalogue.classes.find(classId)) continue;
          const level = roll(pick(stream, rank.level), stream);
          const npc = buildNpc(making, {
            id: nextId(play.game.ids, 'adventurer'),
            classId,
            level,
            alignment: self.alignment,
          });
          npc.name = `${npc.name} the ${rank.title}`;
          if (rank.magicItems) giveMagicItems(making, npc);
          group.members.push(asStranger(play.catalogue, npc));
          play.game.effects.push({ kind: rank.title, on: npc.id, hidden: true });
        }
      }
    },
  }),
);
