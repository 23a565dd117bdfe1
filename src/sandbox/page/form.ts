import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Field, Form } from '../discord/schemas/components.ts';
import type { View } from '../web/protocol.ts';
import { menuCheckboxes, menuOptions } from './controls.ts';
import { markdown } from './markdown.ts';
import { act, state, upload } from './state.ts';

const PARAGRAPH = 2;

function showWhenAttached(dialog: Element | undefined): void {
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.showModal());
}

export function formDialog({ title, components }: Form, view: View): TemplateResult {
  const fields = components.filter((part) => 'component' in part);
  const dismiss = (): unknown => act({ kind: 'dismiss' });
  function submitted(this: HTMLFormElement, event: SubmitEvent): void {
    event.preventDefault();
    submit(fields, new FormData(this));
  }
  return html`<dialog ${ref(showWhenAttached)} aria-label=${title} @close=${dismiss}>
    <form @submit=${submitted}>
      <h2>${title}</h2>
      ${components.map((part) => ('component' in part ? fieldElement(part) : html`<p class="text">${markdown(part.content, view)}</p>`))}
      ${state.notice && html`<p class="notice" role="alert">${state.notice}</p>`}
      <div class="row">
        <button class="button secondary" type="button" @click=${dismiss}>Cancel</button>
        <button class="button primary">Submit</button>
      </div>
    </form>
  </dialog>`;
}

async function submit(fields: Field[], data: FormData): Promise<void> {
  const answers: Record<string, string[]> = {};
  for (const { component } of fields) {
    const texts: string[] = [];
    for (const entry of data.getAll(component.custom_id)) {
      const text = typeof entry === 'string' ? entry : entry.name && (await upload(entry));
      if (text === undefined) return;
      if (text) texts.push(text);
    }
    answers[component.custom_id] = texts;
  }
  await act({ kind: 'submit', answers });
}

function fieldElement({ label, description, component: input }: Field): TemplateResult {
  const caption = html`<b>${label}</b>${description && html`<small>${description}</small>`}`;
  if ('options' in input && input.max_values > 1)
    return html`<div class="field">${caption}${menuCheckboxes(input)}</div>`;
  return html`<label class="field">${caption}${inputElement(input)}</label>`;
}

function inputElement(input: Field['component']): TemplateResult {
  const name = input.custom_id;
  const required = input.required !== false;
  if ('options' in input) return html`<select name=${name} ?required=${required}>${menuOptions(input)}</select>`;
  if (!('style' in input)) {
    return html`<input type="file" name=${name} ?required=${required} ?multiple=${input.max_values > 1} />`;
  }
  const { value = '', placeholder = nothing } = input;
  return input.style === PARAGRAPH
    ? html`<textarea name=${name} rows="4" ?required=${required} placeholder=${placeholder} .value=${value}></textarea>`
    : html`<input name=${name} autocomplete="off" ?required=${required} placeholder=${placeholder} .value=${value} />`;
}
