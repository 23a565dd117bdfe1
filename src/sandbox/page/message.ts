import '@skyra/discord-components-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Embed } from '../discord/schemas/message.ts';
import type { FileView, MessageView, View } from '../web/protocol.ts';
import { avatarOf, BOT_AVATAR } from './avatar.ts';
import { controlRow } from './controls.ts';
import { markdown } from './markdown.ts';
import { state, update } from './state.ts';
import { dayAndTime } from './time.ts';

export function messageElement(message: MessageView, view: View): TemplateResult {
  const { id, command, content, loading } = message;
  return html`<discord-message
    author="Delvepost"
    bot
    avatar=${BOT_AVATAR}
    timestamp=${dayAndTime(message.sentAt)}
    ?ephemeral=${message.ephemeral}
    ?edited=${message.edited}
    .dismissMessageClicked=${() => update({ dismissed: [...state.dismissed, id] })}
    ?highlight=${message.notifiesViewer}
  >
    ${
      command &&
      html`<discord-command slot="reply" author=${command.user} avatar=${avatarOf(command.user)} command="/${command.name}">
      </discord-command>`
    }
    <span class="text">${loading ? html`<small>Delvepost is thinking…</small>` : markdown(content, view)}</span>
    ${message.files.map(fileElement)} ${message.embeds.map((embed) => embedElement(embed, view))}
    <div slot="components">${message.components.map((row) => controlRow(row, id))}</div>
  </discord-message>`;
}

function fileElement({ name, url, size, picture }: FileView): TemplateResult {
  if (picture) return html`<div slot="attachments">${pictureElement(url, name)}</div>`;
  return html`<a slot="attachments" class="file" href=${url}>${name} <small>${Math.ceil(size / 1024)} KB</small></a>`;
}

function pictureElement(url: string, name: string): TemplateResult {
  return html`<a href=${url} target="_blank"><img class="picture" src=${url} alt=${name} /></a>`;
}

function embedElement(embed: Embed, view: View): TemplateResult {
  const { author, title, description, fields, image, thumbnail, footer, color } = embed;
  const text = (source: string): TemplateResult => html`<span class="text">${markdown(source, view)}</span>`;
  const fieldElements = fields?.map(
    ({ name, value, inline }) =>
      html`<div class=${inline ? 'inline' : 'wide'}><b>${text(name)}</b>${text(value)}</div>`,
  );
  return html`<discord-embed
    slot="embeds"
    color="#${(color ?? 0x1e1f22).toString(16).padStart(6, '0')}"
    author-name=${author?.name ?? nothing}
    thumbnail=${thumbnail?.url ?? nothing}
  >
    <div slot="description" class="embed">
      ${title && html`<h3>${text(title)}</h3>`} ${description && text(description)}
      ${fieldElements && html`<div class="fields">${fieldElements}</div>`}
      ${image && pictureElement(image.url, title ?? 'Picture')} ${footer && html`<small>${footer.text}</small>`}
    </div>
  </discord-embed>`;
}
