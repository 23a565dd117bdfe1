import { advanceClock } from '../../../src/crawl/time/clock.ts';
import type { Creature } from '../../../src/rules/creature.ts';
import { Arena, type Hero } from '../../support/arena.ts';
import type { Result } from '../../support/table.ts';

interface Aiming {
  target?: string;
  choice?: string;
}

/** A fight in which Ana knows one spell. `bless:reversed` is a reversed form. */
export class Duel extends Arena {
  readonly #spell: string;

  constructor(spell: string, ana: Hero = {}, others: Record<string, Hero> = {}) {
    super({ ana: { class: 'magic-user', level: 9, spells: [spell], ...ana }, ...others });
    const [id = '', reversed] = spell.split(':');
    const entry = this.view().play.catalogue.spells.get(id);
    this.#spell = (reversed && entry.reversed?.name) || entry.name;
  }

  /** As an order for the round if there are foes. */
  cast(aiming: Aiming = {}): Result {
    return this.state.encounter
      ? this.round('ana', 'cast', { spell: this.#spell, ...aiming })
      : this.castCalmly(aiming);
  }

  /** Without starting a fight. */
  castCalmly(aiming: Aiming = {}): Result {
    return this.do('ana', 'cast', { spell: this.#spell, ...aiming });
  }

  /** Makes the first foe a caster of this level, for one spell, and has the referee tell it to cast that. */
  foeCasts(spell: string, target?: string): Result {
    const [id = '', reversed] = spell.split(':');
    this.arrange(({ table: { game } }) => {
      const [group] = game.encounter?.groups ?? [];
      Object.assign(group?.members[0] ?? {}, { memorised: [reversed ? { spell: id, reversed: true } : { spell: id }] });
      const victim = game.party.find(({ name }) => name === target);
      Object.assign(group ?? {}, { plan: { type: 'feat', feat: `spell:${spell}`, usage: 0, target: victim?.id } });
    });
    return this.endure();
  }

  get ana() {
    return this.character('ana');
  }

  get followers(): Creature[] {
    return this.state.party.filter(({ kind }) => kind === 'monster');
  }

  /** The foes that bear a kind of effect. */
  foesWho(kind: string): Creature[] {
    return this.foes.filter((foe) => this.effectsOn(foe).includes(kind));
  }

  /** How long an effect has left to run, in rounds. */
  left(kind: string): number {
    const { effects, clock } = this.state;
    return (effects.find((effect) => effect.kind === kind)?.until ?? Number.POSITIVE_INFINITY) - clock;
  }

  /** Lets time pass, with nobody going hungry. */
  pass(rounds: number): this {
    return this.arrange(({ play }) => {
      const { position } = play.game;
      const own = play.dice.stream.bind(play.dice);
      play.dice.stream = (name) => this.dice[name] ?? own(name);
      play.game.position = undefined;
      advanceClock(play, rounds);
      play.game.position = position;
    });
  }

  change(name: string, changes: Partial<Creature>): this {
    return this.arrange(({ table }) => {
      Object.assign(table.game.party.find((member) => member.name === name) ?? {}, changes);
    });
  }

  afflict(name: string, kind: string, casterLevel?: number): this {
    const on = this.creature(name).id;
    return this.arrange(({ table }) => void table.game.effects.push({ kind, on, casterLevel }));
  }
}

export const CLERIC = { class: 'cleric' };
