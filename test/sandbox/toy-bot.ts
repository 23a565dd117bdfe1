import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import {
  type ChatInputCommandInteraction,
  Client,
  ComponentType,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import type { Launch } from '../../src/sandbox/session.ts';

const option = (type: number, name: string, more = {}) => ({ type, name, description: `The ${name}`, ...more });
const command = (name: string, description: string, ...options: object[]) => ({ name, description, options });
const required = { required: true };

const COMMANDS = [
  command('say', 'Repeat some words', option(Type.String, 'words', required)),
  command(
    'attack',
    'Strike a monster',
    option(Type.String, 'target', { ...required, autocomplete: true }),
    option(Type.String, 'weapon', { autocomplete: true }),
  ),
  command(
    'ref',
    'Overrule',
    option(Type.Subcommand, 'flag', {
      options: [option(Type.String, 'key', required), option(Type.String, 'value', required)],
    }),
    option(Type.Subcommand, 'spawn', {
      options: [
        option(Type.String, 'monster', required),
        option(Type.Integer, 'count', { min_value: 1, max_value: 20 }),
        option(Type.String, 'stance', { choices: [{ name: 'Out for blood', value: 'hostile' }] }),
        option(Type.Boolean, 'secret'),
        option(Type.User, 'near'),
      ],
    }),
  ),
  command('open', 'Open something', option(Type.Subcommand, 'door')),
  command('read', 'Read a file', option(Type.Attachment, 'file', required)),
  command('remind', 'Call the user in a day'),
  command('whoami', 'Say whether the user manages channels'),
  command('break', 'Go wrong', option(Type.String, 'how', required)),
  { ...command('purge', 'For managers'), default_member_permissions: String(PermissionFlagsBits.ManageGuild) },
];

const COMPLETIONS: Record<string, string[]> = {
  target: ['Troll', 'Troglodyte', 'Giant rat'],
  weapon: ['Short sword', 'Torch'],
};

const button = (label: string, more = {}) => ({
  type: ComponentType.Button,
  style: 2,
  label,
  custom_id: label,
  ...more,
});
const row = (...components: object[]) => ({ type: ComponentType.ActionRow, components });
const entries = (...labels: string[]) => labels.map((label) => ({ label, value: label.toLowerCase() }));

export const MAP = (() => {
  const canvas = createCanvas(800, 400);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#e8dcc0';
  pen.fillRect(0, 0, 800, 400);
  pen.lineWidth = 8;
  pen.strokeRect(80, 80, 320, 240);
  pen.strokeRect(400, 160, 320, 80);
  return canvas.toBuffer('image/png');
})();

const HALL = {
  embeds: [
    {
      title: 'The Hall',
      color: 0xc9a227,
      description:
        '> *The door swings inward.*\n-# d6: 2, needs 1–3\nA hall **cold** and smelling of tallow.\n- west arch\n- east door',
      fields: [
        { name: 'Light', value: 'Torch, `2` turns', inline: true },
        { name: 'Party', value: 'Ilse and Bram', inline: true },
      ],
      image: { url: 'attachment://map.png' },
      footer: { text: 'Turn 7' },
    },
  ],
  files: [{ name: 'map.png', attachment: MAP }],
  components: [
    row(
      button('🔍 Search', { style: 1 }),
      button('Search the bones'),
      button('Close'),
      button('Join', { style: 3 }),
      button('Flee', { style: 4, disabled: true }),
    ),
    row({
      type: ComponentType.StringSelect,
      custom_id: 'take',
      placeholder: 'Take…',
      max_values: 2,
      options: entries('Rope', 'Lamp', 'Key'),
    }),
  ],
};

const field = (label: string, component: object) => ({ type: ComponentType.Label, label, component });

const JOIN_FORM = {
  custom_id: 'join',
  title: 'New character',
  components: [
    field('Character name', { type: ComponentType.TextInput, custom_id: 'name', style: 1, max_length: 20 }),
    field('Motto', { type: ComponentType.TextInput, custom_id: 'motto', style: 2, value: 'Onward', required: false }),
    field('Class', { type: ComponentType.StringSelect, custom_id: 'class', options: entries('Fighter', 'Thief') }),
    field('Portrait', { type: ComponentType.FileUpload, custom_id: 'portrait', required: false }),
  ],
};

/** A small discord.js bot that uses every kind of answer, for testing the sandbox without the game. */
export const toyBot: Launch = async ({ token, apiUrl, now, log }) => {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  const work = new Set<Promise<unknown>>();
  let reminders: { at: number; channelId: string; userId: string }[] = [];

  async function run(interaction: ChatInputCommandInteraction) {
    const { commandName, options, channelId, user } = interaction;
    if (commandName === 'say') return interaction.reply(options.getString('words', true));
    if (commandName === 'open') return interaction.reply(HALL as never);
    if (commandName === 'whoami') {
      return interaction.reply(interaction.memberPermissions?.has('ManageChannels') ? 'manager' : 'member');
    }
    if (commandName === 'read') {
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      const { name, url } = options.getAttachment('file', true);
      return interaction.editReply(`${name}: ${await (await fetch(url)).text()}`);
    }
    if (commandName === 'remind') {
      reminders.push({ at: now() + 86_400_000, channelId, userId: user.id });
      return interaction.reply(`Due <t:${Math.floor(now() / 1000) + 86_400}:R>`);
    }
    if (commandName === 'break') {
      const how = options.getString('how');
      if (how === 'long') return interaction.reply('x'.repeat(2001)).catch(() => interaction.reply('Too long.'));
      if (how === 'stall') return interaction.deferReply();
      await interaction.reply('Sorry.');
      throw new Error('The toy broke.');
    }
    const given = options.data[0]?.options ?? options.data;
    const values = given.map(({ name, value, user }) => [name, user?.username ?? value]);
    return interaction.reply(JSON.stringify(Object.fromEntries(values)));
  }

  async function handle(interaction: Interaction) {
    if (interaction.isChatInputCommand()) return run(interaction);
    if (interaction.isAutocomplete()) {
      const { name, value } = interaction.options.getFocused(true);
      const names = (COMPLETIONS[name] ?? []).filter((known) => known.toLowerCase().startsWith(value.toLowerCase()));
      return interaction.respond(names.map((name) => ({ name, value: name.toLowerCase() })));
    }
    if (interaction.isStringSelectMenu()) return interaction.reply(`Took ${interaction.values.join(' and ')}.`);
    if (interaction.isModalSubmit()) {
      const { fields } = interaction;
      const portrait = fields.getUploadedFiles('portrait')?.first()?.name ?? 'no portrait';
      const [name, motto] = ['name', 'motto'].map((id) => fields.getTextInputValue(id));
      return interaction.reply(`${name} the ${fields.getStringSelectValues('class')} (${motto}; ${portrait})`);
    }
    if (!interaction.isButton()) return undefined;
    if (interaction.customId === 'Join') return interaction.showModal(JOIN_FORM as never);
    if (interaction.customId === 'Close') {
      return interaction.update({ content: 'The door is shut.', embeds: [], components: [], attachments: [] });
    }
    const components = [row(button('Pocket it'))] as never;
    return interaction.reply({
      content: `Pressed ${interaction.customId}.`,
      components,
      flags: MessageFlags.Ephemeral,
    });
  }

  client.on('interactionCreate', (interaction) => {
    const job = handle(interaction)
      .catch((err) => (err.code === 40060 ? undefined : log.error({ err }, 'An interaction failed')))
      .finally(() => work.delete(job));
    work.add(job);
  });
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application?.id ?? ''), { body: COMMANDS });

  return {
    settled: async () => void (await Promise.all(work)),
    async runDeadlines() {
      const due = reminders.filter(({ at }) => at <= now());
      reminders = reminders.filter((reminder) => !due.includes(reminder));
      for (const { channelId, userId } of due) {
        await client.rest.post(Routes.channelMessages(channelId), { body: { content: `<@${userId}>, your turn.` } });
      }
    },
    stop: () => client.destroy(),
  };
};
