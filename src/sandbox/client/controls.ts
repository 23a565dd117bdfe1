import { ComponentType, InteractionType } from 'discord.js';
import { InputError } from '../../input-error.ts';
import { fold, matching } from '../../rules/names.ts';
import type { Action } from '../discord/interactions.ts';
import type { Message } from '../discord/messages.ts';
import { type Button, controlsOf, type Menu, type MenuEntry } from '../discord/schemas/components.ts';
import { checkRange } from './option-values.ts';
import type { Client } from './resolver.ts';

/** A button, or one entry of a menu. */
interface Pressable {
  label: string;
  customId: string;
  value?: string;
}

/** What can be pressed or picked on a message. Links and disabled controls never reach the bot. */
export function pressables({ components }: Message): Pressable[] {
  const labelOf = ({ label, emoji }: Button | MenuEntry): string => label ?? emoji?.name ?? '';
  return controlsOf(components).flatMap((control) => {
    const customId = control.custom_id;
    if (!customId || control.disabled) return [];
    if (control.type === ComponentType.Button) return { label: labelOf(control), customId };
    return control.options.map((entry) => ({ label: labelOf(entry), customId, value: entry.value }));
  });
}

/** The user presses a button, or picks entries of a menu. */
export function useControl(client: Client, messageId: string, customId: string, values: string[]): Action {
  const { discord, user, channel } = client;
  const message = discord.messages.visible(channel, user).find(({ id }) => id === messageId);
  const control = controlsOf(message?.components ?? []).find(({ custom_id }) => custom_id === customId);
  if (!control || control.disabled) throw new InputError('That button or menu is no longer there.');
  const picked = control.type === ComponentType.StringSelect ? { values: checkPicks(control, values) } : {};
  const data = { custom_id: customId, component_type: control.type, ...picked };
  return { type: InteractionType.MessageComponent, user, channel, message, data };
}

function checkPicks({ options, min_values, max_values }: Menu, values: string[]): string[] {
  if (!values.every((value) => options.some((entry) => entry.value === value))) {
    throw new InputError('That entry is no longer in the menu.');
  }
  checkRange('The number of entries picked', values.length, min_values, max_values);
  return values;
}

/** The user presses the newest button with this label. Further labels are more entries of the same menu. */
export function pressLabel(client: Client, label: string, ...more: string[]): Action {
  const newestFirst = client.discord.messages.visible(client.channel, client.user).reverse();
  const { message, pressed } = findLabel(newestFirst, label);
  const others = more.map((other) => findLabel([message], other).pressed);
  if (others.some(({ customId, value }) => customId !== pressed.customId || value === undefined)) {
    throw new InputError('Only entries of one menu can be picked together.');
  }
  const values = [pressed, ...others].flatMap(({ value }) => value ?? []);
  return useControl(client, message.id, pressed.customId, values);
}

/** A whole label on any message comes before a part of one. */
function findLabel(messages: readonly Message[], typed: string): { message: Message; pressed: Pressable } {
  const folded = fold(typed);
  for (const message of messages) {
    const all = pressables(message);
    const pressed =
      all.find(({ label }) => label === typed) ?? all.find(({ label }) => folded && fold(label) === folded);
    if (pressed) return { message, pressed };
  }
  for (const message of messages) {
    const [pressed, ...rivals] = matching(typed, pressables(message), ({ label }) => [label]);
    if (!pressed) continue;
    if (rivals.length > 0) throw new InputError(`[${typed}] could be any of ${listed([pressed, ...rivals])}.`);
    return { message, pressed };
  }
  const newest = messages.map(pressables).find((all) => all.length > 0);
  throw new InputError(
    `Unknown button [${typed}]. ${newest ? `The newest are ${listed(newest)}.` : 'There are none.'}`,
  );
}

function listed(all: readonly Pressable[]): string {
  return all.map(({ label }) => `[${label}]`).join(' ');
}
