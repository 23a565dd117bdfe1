import { ComponentType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { COMMANDS } from '../../../commands/kit/registry.ts';
import { fromCustomId } from '../../../src/render/custom-id.ts';
import { pressables } from '../../../src/sandbox/client/controls.ts';
import { fieldsOf } from '../../../src/sandbox/client/forms.ts';
import type { Message } from '../../../src/sandbox/discord/messages.ts';
import type { Option } from '../../../src/sandbox/discord/schemas/commands.ts';
import type { Form } from '../../../src/sandbox/discord/schemas/components.ts';
import { type Answer, MODERATOR, type Room, SLASH_COMMANDS, type Venue } from '../stage/venue.ts';
import type { Chance } from './chance.ts';
import { fileFor, weightOf, whoseIs } from './habits.ts';
import type { Move, Slash, Value } from './moves.ts';
import { tampered } from './tamper.ts';
import { asTypedIn, oddText, sensibleText } from './words.ts';

export const PLAYERS = ['ana', 'ben', 'cy'];
/** `gm` starts most games, and nothing brings `stranger` to the table on purpose. */
const EVERYONE = [...PLAYERS, 'gm', 'stranger', MODERATOR];

export interface Temper {
  /** The percentage of texts that are odd, of ids that are altered, and of moves made by just anyone. */
  mischief: number;
  /** Changes how often a command is given, whether typed or pressed. With 0 it never is. */
  weights?: (command: string) => number | undefined;
  /** Everyone who makes moves. */
  users?: string[];
}

/**
 * Plays for everyone in a channel. It knows the commands only as the bot registered them, and the game only by the
 * controls, forms and suggestions that it is shown, and by who holds which place at the table.
 */
export class RandomPlayer {
  readonly #commands: string[];
  readonly #typed: string[];
  /** A kind of control that is new to it is the one most likely to be tried. */
  readonly #pressed = new Set<string>();
  /** A private panel or a form that its user is likely to go on with. */
  #dialogue?: { user: string; form?: Form; on?: number };

  constructor(
    private readonly chance: Chance,
    private readonly venue: Venue,
    private readonly room: Room,
    private readonly temper: Temper,
    private readonly make: (move: Move) => Promise<Answer>,
  ) {
    this.#commands = [...COMMANDS.keys()].sort().filter((name) => this.#weight(name) > 0);
    this.#typed = this.#commands.filter((name) => SLASH_COMMANDS.has(name));
  }

  /** One command or one wait, after any autocomplete that it needs. */
  async step(): Promise<void> {
    const move = await this.#choose();
    this.venue.stage.discord.clock.advance(this.chance.pick([2000, 15_000, 15_000, 60_000]));
    const { form, messages, outcome } = await this.make(move);
    const panel = messages.findLast(({ viewer, components }) => viewer && components.length > 0);
    const on = panel ? this.room.messages.lastIndexOf(panel) : 'on' in move ? move.on : undefined;
    // Following every refusal's advice would leave no strangers.
    const goesOn = 'user' in move && (form || panel) && (outcome !== 'refused' || this.#isPlaying(move.user));
    this.#dialogue = goesOn ? { user: move.user, form, on } : undefined;
  }

  async #choose(): Promise<Move> {
    const { chance, room } = this;
    const dialogue = this.#dialogue;
    if (dialogue?.form && chance.percent(90)) return this.#submit(dialogue.user, dialogue.form, dialogue.on);
    const onward = dialogue?.on !== undefined && chance.percent(70) && this.#press(dialogue.on, dialogue.user);
    if (onward) return onward;
    if (!room.table && chance.percent(50)) {
      const opening = chance.percent(30) && this.venue.files.has(fileFor('game import')) ? 'game import' : 'game start';
      return this.#slash(opening, this.#mischievous() ? this.#anyone() : 'gm');
    }
    const seatless = PLAYERS.filter((user) => !this.#isPlaying(user));
    if (seatless.length > 0 && chance.percent(seatless.length ** 2 * 4))
      return this.#slash('join', chance.pick(seatless));
    if (room.table?.paused && chance.percent(30)) return this.#slash('game resume');
    if (chance.percent(room.table?.proposal || room.table?.window ? 2 : 0) || chance.between(1, 400) === 1)
      return { hours: chance.pick([1, 1, 2, 13, 25]) };
    const pressed = chance.percent(45) && this.#press(this.#someMessage());
    return pressed || this.#slash(chance.weighted(this.#typed, (name) => this.#weight(name)));
  }

  /** The latest post with controls, or now and then one long past. */
  #someMessage(): number {
    const { chance } = this;
    const { messages } = this.room;
    if (chance.percent(8)) return chance.between(0, Math.max(0, messages.length - 1));
    if (chance.percent(8)) return messages.length - chance.between(1, 20);
    return messages.findLastIndex(({ viewer, components }) => !viewer && components.length > 0);
  }

  #press(on: number, by?: string): Move | undefined {
    const message: Message | undefined = this.room.messages[on];
    const controls = (message ? pressables(message) : []).map((control) => {
      const { command } = fromCustomId(control.customId);
      // A menu's many entries must not crowd out the buttons.
      const weight = this.#weight(command) * (control.value === undefined ? 1 : 0.3);
      return { ...control, command, weight: this.#pressed.has(command) ? weight : weight * 20 };
    });
    if (!controls.some(({ weight }) => weight > 0)) return undefined;
    const { customId, value, command } = this.chance.weighted(controls, ({ weight }) => weight);
    if (!this.chance.percent(100 * this.#weight(command))) return undefined;
    this.#pressed.add(command);
    const picked = value !== undefined && this.#mischievous(3) ? oddText(this.chance, 100, value) : value;
    return { user: by ?? message.viewer?.name ?? this.#userFor(command), press: this.#id(customId), picked, on };
  }

  #submit(user: string, form: Form, on?: number): Move {
    const fields = fieldsOf(form).flatMap(({ component: input }) => {
      if (input.type !== ComponentType.TextInput) return [];
      const kept = input.required === false && this.chance.percent(50);
      return [[input.custom_id, kept ? (input.value ?? '') : this.#text(input.custom_id, input.max_length)]];
    });
    return { user, submit: this.#id(form.custom_id), fields: Object.fromEntries(fields), on };
  }

  async #slash(slash: string, user = this.#userFor(slash)): Promise<Slash> {
    const { options } = SLASH_COMMANDS.get(slash);
    const move: Slash = { user, slash, options: {} };
    for (const [index, option] of options.entries()) {
      const likelihood =
        option.type === OptionType.Attachment
          ? slash === 'game start'
            ? 3
            : 30
          : option.autocomplete && index === 0
            ? 85
            : 35;
      if (!option.required && !this.chance.percent(likelihood)) continue;
      const value = option.autocomplete ? await this.#suggested(move, option) : this.#value(option, slash);
      if (value !== undefined) move.options[option.name] = value;
    }
    // What is drawn from a seed left to chance could not be drawn again. The venue sees to a plain start.
    const seed = options.find(({ name }) => name === 'seed');
    if (seed && (slash !== 'game start' || move.options.adventure)) move.options.seed ??= this.#value(seed);
    return move;
  }

  async #suggested(move: Slash, option: Option): Promise<Value | undefined> {
    const { chance } = this;
    const ask = async (typed: string) =>
      (await this.make({ ...move, options: { ...move.options, [option.name]: typed }, focus: option.name })).choices;
    let choices = await ask(this.#mischievous() ? oddText(chance, 100) : '');
    // A full list is only the first part of a longer one.
    if (choices?.length === 25) choices = await ask(chance.pick([...'abcdefghilmoprstw']));
    if (!choices?.length) return option.required || this.#mischievous() ? this.#value(option) : undefined;
    const { value } = chance.pick(choices);
    return this.#mischievous(2) ? oddText(chance, option.max_length, String(value)) : value;
  }

  #value(
    { name, type, choices, min_value: least, max_value: most, max_length: longest }: Option,
    command?: string,
  ): Value | undefined {
    const { chance } = this;
    if (choices?.length) return chance.pick(choices).value;
    if (type === OptionType.Boolean) return chance.percent(65);
    if (type === OptionType.User) return this.#anyone();
    if (type === OptionType.Attachment) {
      const { files } = this.venue;
      if (files.size === 0) return undefined;
      return files.has(fileFor(command)) && !this.#mischievous() ? fileFor(command) : chance.pick([...files.keys()]);
    }
    if (type === OptionType.String) return this.#text(name, longest);
    if (this.#mischievous(3)) return chance.pick([least, most, chance.between(least, Math.min(most, least + 9999))]);
    const low = Math.max(least, Math.min(0, most));
    return chance.between(low, Math.min(most, low + chance.pick([0, 1, 2, 3, 6, most > 99_999 ? 40_000 : 0])));
  }

  #text(name: string, longest: number): string {
    const sensible = sensibleText(this.chance, name).slice(0, longest);
    return this.#mischievous(0.4) ? asTypedIn(name, oddText(this.chance, longest, sensible)) : sensible;
  }

  #id(id: string): string {
    return this.#mischievous(2) ? tampered(this.chance, id, this.#commands) : id;
  }

  #userFor(command: string): string {
    const { table } = this.room;
    if (!table || this.#mischievous()) return this.#anyone();
    if (command.startsWith('join')) return this.chance.pick(PLAYERS);
    const whose = whoseIs(command);
    const holder = whose === 'player' ? undefined : this.venue.nameOf(table[whose] ?? '');
    const playing = this.#users().filter((user) => this.#isPlaying(user));
    if (this.#users().includes(holder)) return holder;
    return playing.length > 0 ? this.chance.pick(playing) : this.#anyone();
  }

  #isPlaying(user: string): boolean {
    return this.room.table?.seats[this.venue.idOf(user)]?.character !== undefined;
  }

  #users(): string[] {
    return this.temper.users ?? EVERYONE;
  }

  #anyone(): string {
    return this.chance.pick(this.#users());
  }

  #weight(command: string): number {
    return this.temper.weights?.(command) ?? weightOf(command);
  }

  #mischievous(rarity = 1): boolean {
    return this.chance.percent(this.temper.mischief / rarity);
  }
}
