import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Suggestion } from '../web/protocol.ts';
import { act, ask, state, update, upload } from './state.ts';

const box = createRef<HTMLInputElement>();
const chooser = createRef<HTMLInputElement>();

/** Puts a line in the message box, and asks what could come next. */
async function type(line: string): Promise<void> {
  update({ line, highlighted: -1, notice: '' });
  box.value?.focus();
  const { suggestions = [] } = line.startsWith('/') ? await ask({ kind: 'suggest', line }) : {};
  if (state.line === line) update({ suggestions, highlighted: -1 });
}

/** Sends a command. One that is refused waits in the box to be corrected. */
export async function send(line: string): Promise<void> {
  if (!line.trim()) return;
  update({ line: '', suggestions: [], highlighted: -1 });
  const taken = await act({ kind: 'command', line: line.trim() });
  if (!taken && state.line === '') update({ line });
}

function take(suggestion: Suggestion): void {
  type(suggestion.line);
  if (suggestion.upload) chooser.value?.click();
}

async function attach(this: HTMLInputElement): Promise<void> {
  const file = this.files?.[0];
  const name = file && (await upload(file));
  this.value = '';
  if (!name) return;
  const line = state.line.trim() || '/game start';
  await type(`${line}${line.endsWith(':') ? '' : ' file:'}@${name} `);
}

function pressKey(event: KeyboardEvent): void {
  const { suggestions, highlighted } = state;
  const count = suggestions.length;
  if (count === 0) return;
  const chosen = suggestions[event.key === 'Tab' ? Math.max(highlighted, 0) : highlighted];
  if (event.key === 'ArrowDown') update({ highlighted: (highlighted + 1) % count });
  else if (event.key === 'ArrowUp') update({ highlighted: (highlighted > 0 ? highlighted : count) - 1 });
  else if (event.key === 'Escape') update({ suggestions: [], highlighted: -1 });
  else if (chosen && (event.key === 'Tab' || event.key === 'Enter')) take(chosen);
  else return;
  event.preventDefault();
  document.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
}

function suggestionElement(suggestion: Suggestion, index: number): TemplateResult {
  return html`<li id="suggestion-${index}" role="option" aria-selected=${index === state.highlighted} @click=${() => take(suggestion)}>
    <b>${suggestion.label}</b> <small>${suggestion.detail}</small>
  </li>`;
}

export function composer(): TemplateResult {
  const { line, suggestions, highlighted, user } = state;
  const submitted = (event: SubmitEvent): void => {
    event.preventDefault();
    send(state.line);
  };
  return html`<form class="composer" @submit=${submitted}>
    <ul id="suggestions" role="listbox" aria-label="Suggestions" ?hidden=${suggestions.length === 0}>
      ${suggestions.map(suggestionElement)}
    </ul>
    <input ${ref(chooser)} type="file" hidden @change=${attach} />
    <button type="button" class="round" aria-label="Attach a file" @click=${() => chooser.value?.click()}>+</button>
    <input
      ${ref(box)}
      role="combobox"
      aria-label="Command"
      aria-controls="suggestions"
      aria-expanded=${suggestions.length > 0}
      aria-activedescendant=${highlighted < 0 ? nothing : `suggestion-${highlighted}`}
      placeholder="Type / to play as ${user}"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      autofocus
      .value=${live(line)}
      @input=${() => type(box.value?.value ?? '')}
      @keydown=${pressKey}
    />
    <button class="button primary">Send</button>
  </form>`;
}
