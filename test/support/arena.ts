import { foes } from '../../src/crawl/battle/ranks.ts';
import { maker } from '../../src/crawl/party.ts';
import { addStack, type Stack } from '../../src/rules/belongings.ts';
import type { Scores } from '../../src/rules/catalogue/entry.ts';
import { gainLevel } from '../../src/rules/characters/advance.ts';
import { equip } from '../../src/rules/characters/gear.ts';
import type { Character, Creature } from '../../src/rules/creature.ts';
import type { Stream } from '../../src/rules/dice/stream.ts';
import { makeStack } from '../../src/rules/treasure/magic-items.ts';
import { characterOf } from '../../src/table/sitting.ts';
import { awaited } from '../../src/table/window.ts';
import { must } from '../adventure/support.ts';
import { highest, lowest, repeating } from './loaded-dice.ts';
import { type GameOptions, type Result, TestGame } from './table.ts';

export interface Hero {
  /** A fighter by default. */
  class?: string;
  level?: number;
  /** 100 by default, so that a test ends when it chooses. */
  hp?: number;
  scores?: Partial<Scores>;
  /** Equipped. A hero has nothing but what is listed here and under `carries`. */
  wields?: (string | (Partial<Stack> & { item: string }))[];
  carries?: Hero['wields'];
  /** Memorised. `light-mu:reversed` is the reversed form. */
  spells?: string[];
}

/** Dice that show `d20` on a d20, and on any other die `others` or as near as it goes. */
export function rolling(d20: number, others = 1): Stream {
  return { die: (sides) => (sides === 20 ? d20 : Math.min(sides, others)) };
}

/**
 * A miniature fight. The heroes stand in the dungeon in the order given, by torchlight. Until `dice` are changed the
 * party wins initiative, morale holds, saves fail, and every attack hits with each damage or duration die showing 1.
 */
export class Arena extends TestGame {
  constructor(heroes: Record<string, Hero>, options: GameOptions = {}) {
    super(options);
    for (const [user, hero] of Object.entries(heroes)) this.#enlist(user, hero);
    this.arrange(({ table: { game } }) => {
      game.party.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
      game.effects.push({ kind: 'flame', on: 'party', source: 'torch' });
    });
    this.do('gm', 'go', { where: 'dungeon' });
    this.partyFirst();
    Object.assign(this.dice, { morale: lowest, saves: lowest, combat: rolling(20) });
  }

  partyFirst(): this {
    this.dice.initiative = repeating(6, 1);
    return this;
  }

  foesFirst(): this {
    this.dice.initiative = repeating(1, 6);
    return this;
  }

  savesPass(): this {
    this.dice.saves = highest;
    return this;
  }

  /** Hostile monsters, in melee unless `distance` says otherwise. */
  spawn(
    monster: string,
    { count = 1, distance = 5, hp }: { count?: number; distance?: number; hp?: number } = {},
  ): this {
    this.do('gm', 'spawn', { monster, count, distance });
    return this.arrange(({ table }) => {
      for (const foe of table.game.encounter?.groups.at(-1)?.members ?? []) foe.hp = foe.maxHp = hp ?? foe.maxHp;
    });
  }

  /** Those not dead for good. */
  get foes(): Creature[] {
    return foes(this.view().play);
  }

  get foe(): Creature {
    return must(this.foes[0]);
  }

  /** Gives one order, has everyone else hold back, and gives the round that follows. */
  round: TestGame['do'] = (user, type, options) => {
    this.arrange(({ table: { game } }) => {
      if (game.encounter) Object.assign(game.encounter, { stance: 'attacking', round: game.encounter.round || 1 });
    });
    this.arrange((sitting) => {
      const own = characterOf(sitting);
      for (const other of awaited(sitting)) if (other !== own) sitting.table.orders[other.id] = { type: 'hold' };
    }, user);
    return this.do(user, type, options);
  };

  /** A round in which the whole party holds back. */
  endure(): Result {
    return this.round('gm', 'resolve');
  }

  #enlist(user: string, { class: className = 'fighter', level = 1, hp = 100, scores, ...kit }: Hero): void {
    this.join(user, className, scores);
    this.arrange((sitting) => {
      const { play } = sitting;
      const hero: Character = must(characterOf(sitting));
      while (hero.level < level) gainLevel(maker(play, 'creation'), hero);
      const stackOf = (given: NonNullable<Hero['wields']>[number]): Stack => {
        const written = typeof given === 'string' ? { item: given } : given;
        const { unidentified: _, ...stack } = makeStack(play.catalogue, play.dice.stream('treasure'), written.item, 1);
        return { ...stack, ...written };
      };
      Object.assign(hero, { hp, maxHp: hp, items: (kit.wields ?? []).map(stackOf) });
      for (const stack of hero.items) equip(play.catalogue, hero, stack);
      for (const given of kit.carries ?? []) addStack(hero.items, stackOf(given));
      hero.memorised = (kit.spells ?? []).map((written) => {
        const [spell = '', reversed] = written.split(':');
        return reversed ? { spell, reversed: true } : { spell };
      });
    }, user);
  }
}
