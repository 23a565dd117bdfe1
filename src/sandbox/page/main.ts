import { html, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { View } from '../web/protocol.ts';
import { composer, send } from './composer.ts';
import { formDialog } from './form.ts';
import { header, userList } from './header.ts';
import { messageElement } from './message.ts';
import { become, changes, state } from './state.ts';

const FIRST_COMMANDS = ['/open door', '/attack troll', '/stock level 1', '/game start'];

function welcome({ channel }: View): TemplateResult {
  return html`<section class="welcome">
    <h2>Welcome to #${channel}</h2>
    <p>This is the real bot in a stand-in for Discord. Nothing leaves this computer. Try one of these, or type / for the rest.</p>
    <div class="row">
      ${FIRST_COMMANDS.map((line) => html`<button class="button secondary" @click=${() => send(line)}>${line}</button>`)}
    </div>
  </section>`;
}

function channel(view: View): TemplateResult {
  const messages = view.messages.filter(({ id }) => !state.dismissed.includes(id));
  if (messages.length === 0) return welcome(view);
  return html`<discord-messages no-background role="log">
    ${repeat(
      messages,
      ({ id }) => id,
      (message) => messageElement(message, view),
    )}
  </discord-messages>`;
}

function page(view: View): TemplateResult {
  const notice = state.connected ? state.notice : 'The sandbox is not running.';
  return html`${header(view)} ${userList(view)}
    <main>${channel(view)}</main>
    <footer>${notice && !view.form ? html`<p class="notice" role="alert">${notice}</p>` : ''} ${composer()}</footer>
    ${view.form && formDialog(view.form, view)}`;
}

const growth = new ResizeObserver(([entry]) => entry?.target.scrollIntoView());

/** From its first line, if it is taller than the screen, and again as it draws itself and its picture arrives. */
function showNewest(): void {
  const newest = document.querySelector('discord-message:last-of-type');
  growth.disconnect();
  if (newest) growth.observe(newest);
}

let newestShown: string | undefined;

changes.addEventListener('change', () => {
  if (!state.view) return;
  render(page(state.view), document.body);
  const newest = state.view.messages.at(-1)?.id;
  if (newest !== newestShown) showNewest();
  newestShown = newest;
});

become(state.user);
