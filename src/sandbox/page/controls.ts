import { html, type TemplateResult } from 'lit';
import type { Button, Menu, MenuEntry, Row } from '../discord/schemas/components.ts';
import { act } from './state.ts';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function labelOf({ emoji, label }: Button | MenuEntry): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

/** The browser's own buttons and selects, since Skyra's are only pictures of them. */
export function controlRow({ components }: Row, messageId: string): TemplateResult {
  const controls = components.map((control) => {
    const use = (values: string[]): unknown =>
      act({ kind: 'control', messageId, customId: control.custom_id ?? '', values });
    if (!('options' in control)) return button(control, () => use([]));
    return control.max_values > 1 ? multipleMenu(control, use) : singleMenu(control, use);
  });
  return html`<div class="row">${controls}</div>`;
}

function button(control: Button, press: () => void): TemplateResult {
  const style = `button ${BUTTON_STYLES[control.style]}`;
  if (control.url) {
    return html`<a class=${style} href=${control.url} target="_blank" rel="noreferrer">${labelOf(control)} ↗</a>`;
  }
  return html`<button class=${style} ?disabled=${control.disabled} @click=${press}>${labelOf(control)}</button>`;
}

function promptOf({ placeholder }: Menu): string {
  return placeholder ?? 'Make a selection';
}

function entryText(entry: MenuEntry): string {
  return entry.description ? `${labelOf(entry)} · ${entry.description}` : labelOf(entry);
}

export function menuOptions(menu: Menu): TemplateResult {
  return html`<option value="" hidden>${promptOf(menu)}</option>
    ${menu.options.map((entry) => html`<option value=${entry.value} ?selected=${entry.default}>${entryText(entry)}</option>`)}`;
}

export function menuCheckboxes({ custom_id, options }: Menu): TemplateResult[] {
  return options.map(
    (entry) => html`<label class="tick">
      <input type="checkbox" name=${custom_id} value=${entry.value} ?checked=${entry.default} />${entryText(entry)}
    </label>`,
  );
}

function singleMenu(menu: Menu, pick: (values: string[]) => void): TemplateResult {
  function picked(this: HTMLSelectElement): void {
    pick([this.value]);
    this.value = '';
  }
  return html`<select class="menu" aria-label=${promptOf(menu)} ?disabled=${menu.disabled} @change=${picked}>
    ${menuOptions(menu)}
  </select>`;
}

function multipleMenu(menu: Menu, pick: (values: string[]) => void): TemplateResult {
  function picked(this: HTMLFormElement, event: SubmitEvent): void {
    event.preventDefault();
    pick(new FormData(this).getAll(menu.custom_id).map(String));
    this.reset();
    this.parentElement?.removeAttribute('open');
  }
  return html`<details class="menu" ?inert=${menu.disabled}>
    <summary>${promptOf(menu)}</summary>
    <form @submit=${picked}>${menuCheckboxes(menu)}<button class="button primary">Choose</button></form>
  </details>`;
}
