import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { toCustomId } from '../../render/custom-id.ts';
import { drawMap } from '../../render/map/picture.ts';
import { mention } from '../../render/markdown.ts';
import type { Form, Page } from '../../render/message.ts';
import { isErased } from '../../table/users.ts';

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;
const PICTURE = 'map.png';

/** Every message that the bot sends is made here. */
export interface Payload {
  content?: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIComponentInMessageActionRow>[];
  files: { name: string; attachment: Buffer; description?: string }[];
  allowedMentions: { parse: []; users?: string[] };
}

export async function payloadOf(page: Page): Promise<Payload> {
  const { title, text, footer, colour, buttonRows, menus, picture, file } = page;
  const pings = page.pings?.filter((user) => !isErased(user));
  const rows: APIComponentInMessageActionRow[][] = [
    ...buttonRows.map((row) =>
      row.map(({ id, label, style }) => ({
        type: ComponentType.Button as const,
        custom_id: id,
        label,
        style: STYLES[style],
      })),
    ),
    ...menus.map(({ id, placeholder, entries }) => [
      { type: ComponentType.StringSelect as const, custom_id: id, placeholder, options: entries },
    ]),
  ];
  return {
    content: pings?.map((user) => mention(user).source).join(' ') || undefined,
    embeds: [
      {
        title,
        description: text || undefined,
        color: colour,
        footer: footer === undefined ? undefined : { text: footer },
        image: picture && { url: `attachment://${PICTURE}` },
      },
    ],
    components: rows.map((components) => ({ type: ComponentType.ActionRow, components })),
    files: [
      ...(picture ? [{ name: PICTURE, attachment: await drawMap(picture.view), description: picture.alt }] : []),
      ...[file ?? []].flat().map(({ name, bytes }) => ({ name, attachment: Buffer.from(bytes) })),
    ],
    allowedMentions: { parse: [], users: pings },
  };
}

export function modalOf({ title, fields, ...invocation }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: toCustomId(invocation),
    title,
    components: fields.map(({ name, label, value, placeholder, maxLength, required, paragraph }) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
        value,
        placeholder,
        max_length: maxLength,
        required,
      },
    })),
  };
}
