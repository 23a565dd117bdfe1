import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import type { GameEvent, Told } from '../../src/crawl/events.ts';
import { worldOf } from '../../src/crawl/open-play.ts';
import { everyone } from '../../src/crawl/party.ts';
import type { World } from '../../src/crawl/play.ts';
import { type Reason, Refusal } from '../../src/crawl/refusal.ts';
import { channelPost, privatePost } from '../../src/render/outcome.ts';
import type { Catalogue } from '../../src/rules/catalogue/catalogue.ts';
import type { Scores } from '../../src/rules/catalogue/entry.ts';
import type { Character, Creature } from '../../src/rules/creature.ts';
import type { Stream, StreamName } from '../../src/rules/dice/stream.ts';
import type { Ruleset } from '../../src/rules/ruleset.ts';
import { type Circumstances, nextDeadline } from '../../src/table/deadlines.ts';
import { decide } from '../../src/table/decide.ts';
import type { TableCommand } from '../../src/table/handlers.ts';
import { HOURS } from '../../src/table/pace-state.ts';
import { characterOf, type Sitting, sitDown } from '../../src/table/sitting.ts';
import { startGame } from '../../src/table/start.ts';
import { readSnapshot } from '../../src/table/state.ts';
import { adventureOf, must } from '../adventure/support.ts';
import { catalogue as shipped } from './catalogue.ts';

/** One bare room, 40' square, where nothing wanders. */
export const ARENA = `# Arena

## Level 1

\`\`\`map
+---+---+---+---+
| @   1   .   . |
+               +
| .   .   .   . |
+               +
| .   .   .   . |
+               +
| .   .   .   . |
+---+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`
`;

const AVERAGE: Scores = { str: 11, int: 11, wis: 11, dex: 11, con: 11, cha: 11 };

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export interface Result {
  /** Set when the command was refused, which leaves the game as it was. */
  refusal?: Reason;
  told: Told[];
  /** The channel's post, as Markdown. */
  text: string;
  buttons: string[];
  /** The events of one type, whoever they were told to. */
  all<Type extends GameEvent['type']>(type: Type): EventOf<Type>[];
}

export interface GameOptions {
  /** Markdown, unless it is read already. */
  adventure?: string | Adventure;
  ruleset?: Partial<Ruleset>;
  seed?: string;
  catalogue?: Catalogue;
  refereed?: boolean;
  /** With proposals and routine fights, as in a real game. Without, every command acts at once and fights one round. */
  pace?: boolean;
}

/** A game with no Discord and no database. Each command goes through the snapshot, as it does in the bot. `gm` referees. */
export class TestGame {
  /** Streams that stand in for the game's own until they are removed. */
  readonly dice: Partial<Record<StreamName, Stream>> = {};
  #snapshot: string;
  #world: World;
  #at = 0;
  readonly #pace: boolean;

  constructor({
    adventure = ARENA,
    ruleset = {},
    seed = '1',
    catalogue = shipped,
    refereed = true,
    pace = false,
  }: GameOptions = {}) {
    const { table, play } = startGame(
      catalogue,
      typeof adventure === 'string' ? adventureOf(adventure) : adventure,
      { seed, refereed, ruleset },
      this.#asker('gm'),
    );
    if (!pace) table.settings.decisions = 'anyone';
    this.#pace = pace;
    this.#snapshot = JSON.stringify(table);
    this.#world = worldOf(catalogue, play.setting, [...play.levels.values()]);
  }

  /** A copy to read. Changes to it are lost. */
  view(user = 'gm'): Sitting {
    return sitDown(readSnapshot(this.#snapshot), this.#world, this.#asker(user));
  }

  get state() {
    return this.view().table.game;
  }

  character(user: string): Character {
    return must(characterOf(this.view(user)));
  }

  /** The first friend or foe of that name. */
  creature(name: string): Creature {
    return must(everyone(this.view().play).find((creature) => creature.name === name));
  }

  /** The kinds of effect on a creature. */
  effectsOn({ id }: Creature): string[] {
    return this.state.effects.filter(({ on }) => on === id).map(({ kind }) => kind);
  }

  /** Sets a scene by changing the game directly. */
  arrange(change: (sitting: Sitting) => void, user = 'gm'): this {
    const sitting = this.view(user);
    change(sitting);
    sitting.play.dice.save();
    this.#keep(sitting);
    return this;
  }

  /** Seats a user, whose character has the same name with a capital. */
  join(user: string, className: string, scores: Partial<Scores> = {}): this {
    this.arrange(({ table }) => {
      table.seats[user] = { scores: { ...AVERAGE, ...scores } };
    });
    const name = user.charAt(0).toUpperCase() + user.slice(1);
    this.do(user, 'join', { name, class: className, trade: false });
    if (!this.#pace) this.do(user, 'orders', { tactic: 'fight', cautious: false, consult: true });
    return this;
  }

  /** Moves the wall clock on, and gives what each deadline on the way did. */
  wait(hours: number, circumstances: Circumstances = {}): Result[] {
    const end = this.#at + hours * HOURS;
    const results: Result[] = [];
    for (let due = nextDeadline(this.view().table); due !== null && due <= end; due = nextDeadline(this.view().table)) {
      this.#at = Math.max(this.#at, due);
      results.push(this.do('clock', 'deadline', circumstances));
    }
    this.#at = end;
    return results;
  }

  /** A command that may be refused. */
  try<Type extends TableCommand['type']>(user: string, type: Type, options?: TableCommand<Type>['options']): Result {
    const sitting = this.view(user);
    const { dice } = sitting.play;
    const own = dice.stream.bind(dice);
    dice.stream = (name) => this.dice[name] ?? own(name);
    try {
      decide(sitting, { type, options: options ?? {} } as TableCommand);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.reason, told: [], text: '', buttons: [], all: () => [] };
    }
    this.#keep(sitting);
    const { told } = sitting.play;
    const channel = channelPost(sitting);
    // Rendered too, so that a private event with no wording fails the test.
    privatePost(sitting);
    return {
      told,
      text: channel?.text.source ?? '',
      buttons: channel?.buttons?.map(({ label }) => label) ?? [],
      all: <Wanted>(wanted: Wanted) =>
        told.map(({ event }) => event).filter((event): event is EventOf<Wanted> => event.type === wanted),
    };
  }

  /** A command that must be accepted. */
  do<Type extends TableCommand['type']>(user: string, type: Type, options?: TableCommand<Type>['options']): Result {
    const result = this.try(user, type, options);
    if (result.refusal) throw new Error(`${user}'s ${type} was refused: ${JSON.stringify(result.refusal)}`);
    return result;
  }

  #asker(user: string) {
    this.#at += 60_000;
    return { user, at: this.#at };
  }

  #keep({ table, play }: Sitting): void {
    this.#snapshot = JSON.stringify(table);
    this.#world = { catalogue: play.catalogue, setting: play.setting, levels: play.levels };
  }
}
