import type { ExportFile } from '../../src/bot/records/read.ts';
import { TONES } from '../../src/render/message.ts';
import { RESTARTING } from '../../src/render/restarting.ts';
import { pick, type Stream } from '../../src/rules/dice/stream.ts';
import { runCommand } from '../../src/sandbox/client/commands.ts';
import { pressables, useControl } from '../../src/sandbox/client/controls.ts';
import type { Client } from '../../src/sandbox/client/resolver.ts';
import type { Action, Interaction } from '../../src/sandbox/discord/interactions.ts';
import type { Message } from '../../src/sandbox/discord/messages.ts';
import type { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import type { Channel } from '../../src/sandbox/discord/world.ts';
import { until } from '../support/process.ts';
import type { Evidence, Outcome, Seen } from './judge.ts';

const ROOMS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Rooms in a row, each of which takes three pages and a map to describe. */
const GALLERIES = `# The Galleries

## Level 1

\`\`\`map
+---${'+---'.repeat(ROOMS.length)}+
| @   ${ROOMS.join(' D ')} |
+---${'+---'.repeat(ROOMS.length)}+
\`\`\`

${ROOMS.map((room) => `### ${room}. Gallery ${room}\n\n> ${'The paintings go on and on. '.repeat(320)}`).join('\n\n')}
`;

type Role = 'gm' | 'ana' | 'bo';
type Line = [Role, string];

function opening(number: number): Line[] {
  return [
    ['gm', `/game start ${number % 2 ? 'file:@galleries.md' : 'adventure:starter'} seed:${number}`],
    ['gm', '/game settings decisions:anyone fight_hours:1 wait_hours:1'],
    ['ana', '/join name:Ana class:fighter'],
    ['bo', '/join name:Bo class:dwarf'],
    ['ana', '/go dungeon'],
    ['bo', '/do action:Hum until the deadline'],
  ];
}

const TYPED: ((mark: number) => Line)[] = [
  (mark) => ['ana', `/say words:aloud${mark}`],
  (mark) => ['bo', `/say words:aloud${mark}`],
  (mark) => ['gm', `/ref narrate words:aloud${mark}`],
  (mark) => ['gm', `/ref whisper to:Ana words:hush${mark}`],
  (mark) => ['gm', `/ref flag key:password value:hush${mark}`],
  (mark) => ['gm', `/ref move where:${ROOMS[mark % ROOMS.length]}`],
  () => ['bo', '/roll dice:d20 secret:true'],
  () => ['ana', '/do action:Whistle'],
];

export function numberOf({ embeds: [embed] }: Message): number | undefined {
  const digits = /#(\d+)$/.exec(embed?.footer?.text ?? '')?.[1];
  return digits ? Number(digits) : undefined;
}

/** A referee and two players, who start a game in a channel of their own and then play it at random. */
export class Party {
  readonly channel: Channel;
  readonly sent: { line: string; interaction: Interaction }[] = [];
  redelivered = 0;
  readonly #opening: Line[];
  #openingMove?: Interaction;

  constructor(
    private readonly discord: StandIn,
    private readonly number: number,
    private readonly dice: Stream,
  ) {
    this.channel = discord.world.channel(`game-${number}`);
    this.#opening = opening(number);
  }

  get underWay(): boolean {
    return this.#opening.length === 0;
  }

  get messages(): Message[] {
    return this.discord.messages.visible(this.channel);
  }

  /** Makes a move, or two at once. Gives the last. */
  move(): Interaction {
    // Like anyone, they send a step of the opening again until they have seen an answer to it.
    const answer = this.#openingMove?.original;
    if (answer && !answer.loading && outcomeOf(this.#openingMove) !== 'turned away') this.#opening.shift();
    this.#openingMove = this.underWay ? undefined : this.type(...this.#opening[0]);
    if (this.#openingMove) return this.#openingMove;
    if (this.dice.die(8) === 1) {
      this.discord.deliver(pick(this.dice, this.sent.slice(-6)).interaction);
      this.redelivered++;
    }
    if (this.dice.die(3) === 1) this.#improvise();
    return this.#improvise();
  }

  type(role: Role, line: string): Interaction {
    return this.#send(line, runCommand(this.#client(role), line));
  }

  async export(): Promise<ExportFile | undefined> {
    const interaction = this.discord.interact(runCommand(this.#client('gm'), '/game export'));
    await until(() => !isPending(interaction));
    return interaction.state === 'missed' ? this.export() : interaction.original?.attachments[0];
  }

  /** The half of the evidence that is Discord's. */
  testimony(): Pick<Evidence, 'commands' | 'channel'> {
    return {
      commands: this.sent.map(({ line, interaction }) => ({
        id: interaction.id,
        line,
        outcome: outcomeOf(interaction),
      })),
      channel: this.messages.map(seen),
    };
  }

  #improvise(): Interaction {
    const post = this.messages.at(-1);
    const controls = post ? pressables(post) : [];
    if (controls.length === 0 || this.dice.die(2) === 1) return this.type(...pick(this.dice, TYPED)(this.sent.length));
    const { label, customId, value } = pick(this.dice, controls);
    const client = this.#client(pick(this.dice, ['ana', 'bo'] as const));
    return this.#send(`[${label}]`, useControl(client, post.id, customId, value ? [value] : []));
  }

  #send(line: string, action: Action): Interaction {
    const interaction = this.discord.interact(action);
    this.sent.push({ line, interaction });
    return interaction;
  }

  #client(role: Role): Client {
    const { discord, channel } = this;
    return {
      discord,
      channel,
      user: discord.world.user(`${role}${this.number}`),
      readFile: () => Buffer.from(GALLERIES),
    };
  }
}

export function isPending({ state, original }: Interaction): boolean {
  return state === 'waiting' || original?.loading === true;
}

function seen(message: Message): Seen {
  const number = numberOf(message);
  const colour = message.embeds[0]?.color;
  // A gate's refusal is the one public answer that these parties can get without changing their game.
  const looksPrivate = colour === TONES.secret || (number === undefined && colour !== TONES.gate);
  return { number, text: JSON.stringify([message.content, message.embeds]), looksPrivate };
}

export function outcomeOf({ original: answer, command }: Interaction): Outcome {
  if (!answer || answer.loading) return 'open';
  const [embed] = answer.embeds;
  if (embed?.description === RESTARTING.text.source) return 'turned away';
  // A placeholder is taken away when all there was to say has gone to the channel.
  const posted = !embed || numberOf(answer) !== undefined;
  // Buttons show secrets without changing anything, but no command that these parties type does.
  const confirmed = command !== undefined && embed?.color === TONES.secret;
  return posted || confirmed ? 'acknowledged' : 'open';
}
