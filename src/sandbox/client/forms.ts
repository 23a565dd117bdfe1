import { ComponentType, InteractionType } from 'discord.js';
import { InputError } from '../../input-error.ts';
import type { Action } from '../discord/interactions.ts';
import type { Field, Form } from '../discord/schemas/components.ts';
import { lengthOf } from '../discord/schemas/text.ts';
import { checkRange, choose } from './option-values.ts';
import { type Client, Resolver } from './resolver.ts';

/** What was entered, by each field's label or id. Menus and uploads may take several. */
export type Answers = Record<string, string[]>;

export function fieldsOf({ components }: Form): Field[] {
  return components.filter((part) => part.type === ComponentType.Label);
}

/** The user submits the form on their screen. Fields left out keep what they were filled with. */
export function submitForm(client: Client, answers: Answers): Action {
  const { discord, user } = client;
  const open = discord.interactions.forms.get(user);
  if (!open) throw new InputError(`${user.name} has no form open.`);
  const { form, opener } = open;
  const names = fieldsOf(form).map((field) => ({ name: field.label, value: field.component.custom_id, field }));
  const given = new Map(Object.entries(answers).map(([key, texts]) => [choose('A field', names, key).field, texts]));
  const resolver = new Resolver(client);
  const components = form.components.map((part, index) => {
    const shell = { type: part.type, id: 2 * index + 1 };
    if (part.type !== ComponentType.Label) return shell;
    const { type, custom_id } = part.component;
    return { ...shell, component: { type, id: shell.id + 1, custom_id, ...entry(part, given.get(part), resolver) } };
  });
  const data = { custom_id: form.custom_id, components, resolved: resolver.resolved };
  return { type: InteractionType.ModalSubmit, user, channel: opener.channel, message: opener.message, data };
}

function entry({ label, component: input }: Field, texts: string[] | undefined, resolver: Resolver): object {
  const check = (subject: string, size: number, min: number, max: number): void => {
    if (size > 0) checkRange(subject, size, min, max);
    else if (input.required !== false) throw new InputError(`The field "${label}" is required.`);
  };
  if (input.type === ComponentType.TextInput) {
    const value = texts?.join(', ') ?? input.value ?? '';
    check(`The length of "${label}"`, lengthOf(value), input.min_length, input.max_length);
    return { value };
  }
  let values: string[];
  if (input.type === ComponentType.FileUpload) {
    values = (texts ?? []).map((name) => resolver.file(name));
  } else {
    const entries = input.options.map((option) => ({ ...option, name: option.label }));
    const picked = texts?.map((text) => choose(label, entries, text)) ?? entries.filter((option) => option.default);
    values = picked.map(({ value }) => value);
  }
  check(`The number given for "${label}"`, values.length, input.min_values, input.max_values);
  return { values };
}
