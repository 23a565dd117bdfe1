import type { PageReply, PageRequest, Suggestion, View } from '../web/protocol.ts';

export interface State {
  user: string;
  view?: View;
  connected: boolean;
  /** What is in the message box. */
  line: string;
  suggestions: Suggestion[];
  /** The suggestion that Enter would take, or -1. */
  highlighted: number;
  /** Why the last thing tried did not work. */
  notice: string;
  addingUser: boolean;
  /** The ids of private messages that their user has put away. */
  dismissed: string[];
}

export const state: State = {
  user: sessionStorage.getItem('user') ?? 'Host',
  connected: true,
  line: '',
  suggestions: [],
  highlighted: -1,
  notice: '',
  addingUser: false,
  dismissed: [],
};

export const changes = new EventTarget();

export function update(change: Partial<State>): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event('change'));
}

async function post(path: string, query: Record<string, string>, body: BodyInit): Promise<PageReply> {
  try {
    return await (await fetch(`${path}?${new URLSearchParams(query)}`, { method: 'POST', body })).json();
  } catch {
    return { refusal: 'The sandbox is not running.' };
  }
}

export function ask(request: PageRequest, user = state.user): Promise<PageReply> {
  return post('/act', { user }, JSON.stringify(request));
}

/** Shows what went wrong, if anything, and says whether the request was taken. */
function report({ refusal, faults = [] }: PageReply): boolean {
  update({ notice: refusal ?? faults.map((fault) => fault.split('\n')[0]).join('\n') });
  return refusal === undefined;
}

export async function act(request: PageRequest, user = state.user): Promise<boolean> {
  return report(await ask(request, user));
}

/** Sends a file ahead of the command or form that names it, and gives the name to use. */
export async function upload(file: File): Promise<string | undefined> {
  const name = file.name.replace(/[^\p{L}\p{N}.-]/gu, '_');
  return report(await post('/upload', { name }, file)) ? name : undefined;
}

let views: EventSource | undefined;

/** Shows the channel as this user sees it. */
export function become(user: string): void {
  sessionStorage.setItem('user', user);
  views?.close();
  views = new EventSource(`/view?${new URLSearchParams({ user })}`);
  views.onmessage = ({ data }) => update({ view: JSON.parse(data), connected: true });
  views.onerror = () => update({ connected: false });
  const { view } = state;
  // The last user's private messages go at once, without waiting for the new view.
  const shared = view && { ...view, form: undefined, messages: view.messages.filter(({ ephemeral }) => !ephemeral) };
  update({ user, view: shared, notice: '', suggestions: [], addingUser: false });
}
