import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import type { Place } from '../../src/crawl/dungeon/layout.ts';
import type { GameEvent } from '../../src/crawl/events.ts';
import { doorState, isKnown } from '../../src/crawl/explore/door-state.ts';
import { exitsFrom } from '../../src/crawl/explore/exits.ts';
import { conditionHolds } from '../../src/crawl/explore/gates.ts';
import { here, isSeen, levelOf, positionOf, squareAt } from '../../src/crawl/explore/whereabouts.ts';
import type { Play } from '../../src/crawl/play.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { AutoPlayer } from '../../src/forecast/player/auto-player.ts';
import { reopen, type Saved, save } from '../../src/forecast/player/playthrough.ts';
import { living, type Move, type Sight, sightOf, vigour } from '../../src/forecast/player/sight.ts';
import { decide } from '../../src/table/decide.ts';
import type { TableCommand } from '../../src/table/handlers.ts';
import { startGame } from '../../src/table/start.ts';
import { catalogue } from '../support/catalogue.ts';

/** A place, as `town` or `level/room`, and what is done there: `take`, `open chest`, or an action's name. */
export type Stop = [place: string, ...deeds: string[]];

export const COMPANY = { ana: 'fighter', bo: 'cleric', cy: 'dwarf', di: 'elf', ed: 'fighter' };

/** For when the party's own magic is holding a door. */
const WAIT: TableCommand = { type: 'rest', options: { length: 'turn' } };

const MOST_COMMANDS = 3000;
const HEADS_HOME_BELOW_VIGOUR = 0.6;

function nameOf(play: Play, place: Place, level: string): string {
  return `${levelOf(play, level).number}/${place.room?.key}`;
}

function whereabouts(play: Play): string {
  return play.game.position ? nameOf(play, here(play), play.game.position.level) : 'town';
}

/** The first command on the shortest way that enters no new room but the goal. */
function towards(play: Play, goal: string): TableCommand {
  const start = { place: here(play), level: positionOf(play).level, first: undefined as unknown };
  const queue = new Map([[start.place, start]]);
  for (const { place, level, first } of queue.values()) {
    const out = goal === 'town' && place.stairs.find(({ kind }) => kind === 'out');
    if (out || nameOf(play, place, level) === goal) return commandFor(play, first ?? out);
    if (place.room && !isSeen(play, place, level)) continue;
    for (const way of place.ways) {
      const { gate, locked } = way.door ?? {};
      const barred =
        !doorState(play, way.key, level).opened && (locked || (gate && !conditionHolds(play, gate.condition)));
      if (barred || !isKnown(play, way, level) || queue.has(way.to.place)) continue;
      queue.set(way.to.place, { place: way.to.place, level, first: first ?? way });
    }
    for (const stairs of place.stairs) {
      const next = stairs.to && { place: squareAt(play, stairs.to).place, level: stairs.to.level };
      if (next && !queue.has(next.place)) queue.set(next.place, { ...next, first: first ?? stairs });
    }
  }
  throw new Error(`There is no way from ${whereabouts(play)} to ${goal}.`);
}

function commandFor(play: Play, first: unknown): TableCommand {
  const exit = exitsFrom(play).find(({ value }) =>
    ('ways' in value ? value.ways : [value.stairs]).some((one) => one === first),
  );
  if (!exit) throw new Error(`${whereabouts(play)} has no such exit.`);
  const door = 'ways' in exit.value && exit.value.doorway;
  const stuck = door && doorState(play, door.key).known === 'stuck' && !doorState(play, door.key).opened;
  return stuck ? { type: 'force', options: { which: exit.label } } : { type: 'go', options: { where: exit.label } };
}

function commandOf(deed: string): TableCommand {
  if (deed === 'take') return { type: 'take', options: {} };
  return deed === 'open chest' ? { type: 'open-chest', options: {} } : { type: 'interact', options: { action: deed } };
}

/** Follows a route with no referee. Fights, shopping and rest are left to the automatic player, so any dice will do. */
export class Walkthrough {
  readonly events: GameEvent[] = [];
  /** Those that were accepted. */
  readonly moves: Move[] = [];
  #saved: Saved;
  #commands = 0;
  readonly #player = new AutoPlayer(COMPANY);

  /** With `hardy`, nobody runs out of hit points. */
  constructor(
    adventure: Adventure,
    seed: string,
    private readonly hardy = false,
  ) {
    const sitting = startGame(catalogue, adventure, { seed, ruleset: {}, refereed: false }, { user: 'host', at: 0 });
    sitting.table.settings.decisions = 'anyone';
    this.#saved = save(sitting);
  }

  get play(): Play {
    return reopen(this.#saved, 'host').play;
  }

  follow(route: readonly Stop[]): this {
    for (const [place, ...deeds] of route) {
      this.#reach(place);
      for (const deed of deeds) {
        do this.#reach(place, deed);
        while (!this.#try(this.#byAnyone(commandOf(deed))) && this.#fight());
      }
    }
    return this;
  }

  get #sight(): Sight {
    return sightOf(reopen(this.#saved, 'host'), Object.keys(COMPANY));
  }

  /** With no deed to do, it is enough to have set foot there. */
  #reach(goal: string, deed?: string): void {
    for (;;) {
      const { play } = this;
      const sight = this.#sight;
      const { encounter, town, light, actions } = sight.view;
      const there = whereabouts(play) === goal;
      if (there && (!deed || actions.includes(deed))) return;
      const confronted = encounter?.threatening && ['hostile', 'uncertain'].includes(encounter.stance);
      const spent = vigour(sight) < HEADS_HOME_BELOW_VIGOUR || !light;
      if (there && !confronted && !encounter?.round && !spent) return;
      if (town || confronted || encounter?.round || living(sight).length === 0) this.#must(this.#improvise(sight));
      else this.#must([towards(play, spent ? 'town' : goal), WAIT].flatMap((command) => this.#byAnyone(command)));
    }
  }

  /** Treasure under guard has to be fought for. */
  #fight(): boolean {
    const target = this.#sight.view.encounter?.groups[0]?.members[0]?.name;
    return !!target && this.#try(this.#byAnyone({ type: 'attack', options: { target } }));
  }

  #byAnyone(command: TableCommand): Move[] {
    return living(this.#sight).map(({ user }) => ({ user, command }));
  }

  /** In a channel, `/join` asks questions unless it is given a name. */
  #named({ user, command }: Move): Move {
    if (command.type !== 'join') return { user, command };
    const lives = this.moves.filter((move) => move.user === user && move.command.type === 'join').length;
    const name = `${user.charAt(0).toUpperCase()}${user.slice(1)}${lives > 0 ? ` ${lives + 1}` : ''}`;
    return { user, command: { type: 'join', options: { name, ...command.options } } };
  }

  /** The route says which actions are taken, so the automatic player is shown none. */
  #improvise(sight: Sight): Iterable<Move> {
    return this.#player.moves({ ...sight, view: { ...sight.view, actions: [] } });
  }

  #must(moves: Iterable<Move>): void {
    if (!this.#try(moves)) throw new Error(`The party is stuck in ${whereabouts(this.play)}.`);
  }

  #try(moves: Iterable<Move>): boolean {
    if (++this.#commands > MOST_COMMANDS)
      throw new Error(`The party goes round in circles at ${whereabouts(this.play)}.`);
    for (const move of moves) {
      const { user, command } = this.#named(move);
      const sitting = reopen(this.#saved, user);
      try {
        decide(sitting, command);
      } catch (error) {
        if (error instanceof Refusal) continue;
        throw error;
      }
      if (this.hardy) for (const member of sitting.play.game.party) if (member.hp > 0) member.hp = member.maxHp = 200;
      this.events.push(...sitting.play.told.map(({ event }) => event));
      this.moves.push({ user, command });
      this.#saved = save(sitting);
      return true;
    }
    return false;
  }
}
