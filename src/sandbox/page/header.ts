import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { View } from '../web/protocol.ts';
import { avatarOf } from './avatar.ts';
import { act, become, state, update } from './state.ts';
import { dayAndTime } from './time.ts';

const SKIPS = { '1 hour': 1, '12 hours': 12, '25 hours': 25, '1 week': 168 };

function skip(this: HTMLSelectElement): void {
  act({ kind: 'wait', hours: Number(this.value) });
  this.value = '';
}

export function header({ channel, now }: View): TemplateResult {
  return html`<header>
    <h1><span aria-hidden="true">#</span> ${channel}</h1>
    <small>${dayAndTime(now)}</small>
    <select aria-label="Skip ahead" @change=${skip}>
      <option value="" hidden>Skip ahead</option>
      ${Object.entries(SKIPS).map(([label, hours]) => html`<option value=${hours}>${label}</option>`)}
    </select>
  </header>`;
}

async function addUser(this: HTMLFormElement, event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const typed = String(new FormData(this).get('name')).trim();
  const known = state.view?.users.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (await act({ kind: 'join' }, typed)) become(known?.name ?? typed);
}

function focusWhenAttached(input: Element | undefined): void {
  queueMicrotask(() => input instanceof HTMLElement && input.focus());
}

export function userList({ users }: View): TemplateResult {
  const people = users.map(
    ({ name }) => html`<button aria-pressed=${name === state.user} @click=${() => become(name)}>
      <img src=${avatarOf(name)} alt="" /><span>${name}</span>
    </button>`,
  );
  const adder = state.addingUser
    ? html`<form @submit=${addUser}>
        <input ${ref(focusWhenAttached)} name="name" aria-label="Name" placeholder="Name, then Enter" maxlength="32" required />
      </form>`
    : html`<button @click=${() => update({ addingUser: true })}>+ Add a user</button>`;
  return html`<nav aria-label="Users"><h2>Play as</h2>${people}${adder}</nav>`;
}
