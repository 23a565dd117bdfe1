import { z } from 'zod';
import type { ClassLevel } from '../../../rules/catalogue/character-class.ts';
import { gainLevel } from '../../../rules/characters/advance.ts';
import { levelOf } from '../../../rules/characters/class-level.ts';
import { isCharacter } from '../../../rules/creature.ts';
import { maker } from '../../party.ts';
import type { Bearer } from '../../play.ts';
import { afflict } from '../../powers/conditions.ts';
import { defineStep, defineTrait } from '../../powers/define.ts';

/** It attacks and saves as at this `level`, with `hp` more, of which its effect counts those left. Set by `promote`. */
export const actingLevel = defineTrait(
  'actingLevel',
  () => z.strictObject({ level: z.int().positive(), hp: z.int().min(0) }),
  ({ level, hp }) => {
    const figures = ({ play, self }: Bearer): ClassLevel | undefined =>
      isCharacter(self) ? levelOf(play.catalogue.classes.get(self.classId), level) : undefined;
    return {
      thac0: (bearer, own) => Math.min(own, figures(bearer)?.thac0 ?? own),
      saves: (bearer, own, { save }) => Math.min(own, (save && figures(bearer)?.saves[save]) ?? own),
      hurt({ effect }, _blow, amount) {
        if (effect?.count) effect.count = Math.max(0, effect.count - amount);
      },
      ends({ self, effect }) {
        self.maxHp = Math.max(1, self.maxHp - hp);
        if (self.hp > 0) self.hp = Math.max(1, Math.min(self.maxHp, self.hp - (effect?.count ?? 0)));
      },
    };
  },
);

/** Lends each character levels, up to their class's last. Wounds use up the hit points that come with them first. */
export const promote = defineStep(
  'promote',
  () => z.strictObject({ kind: z.string().min(1), levels: z.int().min(1).max(10) }),
  ({ play, source, casterLevel, targets }, { kind, levels }) => {
    for (const hero of targets.filter(isCharacter)) {
      const level = Math.min(hero.level + levels, play.catalogue.classes.get(hero.classId).levels.length);
      const future = { ...hero, spellBook: [...hero.spellBook], prepared: [...hero.prepared] };
      while (future.level < level) gainLevel(maker(play, 'combat'), future);
      const hp = future.maxHp - hero.maxHp;
      const effect = { kind, source, casterLevel, count: hp, grants: { actingLevel: { level, hp } } };
      if (level === hero.level || !afflict(play, hero, effect)) continue;
      hero.maxHp += hp;
      hero.hp += hp;
    }
  },
);
