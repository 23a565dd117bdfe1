import type { Gate } from '../../crawl/dungeon/gate.ts';
import type { Door } from '../../crawl/dungeon/level.ts';
import type { ImportOutcome, KeyReason } from '../../crawl/editing/events.ts';
import { containerOf } from '../../crawl/explore/caches.ts';
import type { Contenders } from '../../forecast/room-forecast.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { aside, lines, list, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Message } from '../message.ts';
import { unreadable } from '../refusals/key.ts';
import { importOutcome } from '../story/key.ts';
import { common } from '../words.ts';
import { type ForecastEntry, forecastNote, occupantsText, readAloudText, refereesText, roomTitle } from './room.ts';

const UNSAVED = 'Nothing has changed yet.';

export const CHANGED_SINCE = md`That has changed since the preview, so nothing more was saved. All that you typed is kept.`;

export function notUnderstood(reason: Extract<KeyReason, { code: 'unreadable' }>): Markdown {
  return lines(unreadable(reason), 'All that you typed is kept.');
}

export function roomPreview(entry: ForecastEntry, party?: Contenders): Message {
  const { room, actions, visited, waiting } = entry;
  const inSight = room.caches.filter(({ hidden }) => !hidden).map((cache) => containerOf(cache) ?? 'loose treasure');
  const offered = actions.filter(({ hidden }) => !hidden).map(({ name }) => `“${name}”`);
  const seen = lines(
    md`**Players will see**`,
    md`__${room.name ?? 'Room'}__`,
    readAloudText(entry),
    waiting && md`They meet ${occupantsText(entry)}.`,
    !visited && inSight.length > 0 && md`In sight: ${list([...new Set(inSight)])}.`,
    !visited && offered.length > 0 && md`They can choose ${list(offered, 'or')}.`,
  );
  return {
    title: `Preview: ${roomTitle(entry)}`,
    text: paragraphs(seen, refereesText(entry)),
    footer: party ? `${UNSAVED} ${forecastNote(party)}` : UNSAVED,
    tone: 'secret',
  };
}

export interface GateView {
  door: Door;
  catalogue: Catalogue;
  standsOpen: boolean;
  /** Whether the party meets the condition now, and whether the item that it asks for is in any room's treasure. */
  holds: boolean;
  placed: boolean;
}

function conditionText({ condition }: Gate, { catalogue, holds, placed }: GateView): Markdown {
  if (condition.type === 'flag-equals')
    return md`It opens once the flag ${condition.key} is ${JSON.stringify(condition.value)}, which \`/ref flag\` can set.`;
  if (condition.type === 'effect-active') return md`It opens while anyone in the party is ${condition.kind}.`;
  const item = common(catalogue.items.find(condition.item)?.name ?? condition.item);
  const missing =
    !holds && !placed && md` No room's treasure has one: add it with \`/dungeon edit\`, or use \`/ref give\`.`;
  return md`It opens for whoever carries the **${item}**${condition.consumes && ', and takes one each time'}.${missing}`;
}

export function gateText(view: GateView): Markdown {
  const { name, kind, gate, locked, stuck } = view.door;
  const what = name ?? kind;
  if (!gate) return md`The ${what} has no gate.`;
  return paragraphs(
    lines(
      md`**When it refuses, players read**`,
      gate.refusal ? aside(gate.refusal) : md`The ${what} will not let the party through.`,
    ),
    lines(md`**When it opens, they read**`, gate.success ? aside(gate.success) : 'Only that it is opened.'),
    lines(
      md`**For you alone**`,
      conditionText(gate, view),
      view.holds && 'The party meets that already.',
      (locked || stuck) && `It is ${locked ? 'locked' : 'stuck'} as well.`,
      view.standsOpen && md`It stands open, and stops nobody until \`/ref door\` shuts it.`,
    ),
  );
}

export function gatePreview(view: GateView): Message {
  return { title: `Preview: ${view.door.name ?? 'gate'}`, text: gateText(view), footer: UNSAVED, tone: 'secret' };
}

/** `outcomes` are of the two ways to import. Adding is not offered when the game has no room for it. */
export function importQuestion(
  title: string,
  outcomes: { add?: ImportOutcome; replace?: ImportOutcome },
  draft: string,
): Message {
  const { add, replace } = outcomes;
  const answer = (label: string, mode: string, style: Button['style']): Button => ({
    label,
    style,
    command: 'dungeon-imported',
    options: { draft, mode },
  });
  return {
    title: `Import ${title}`,
    text: paragraphs(
      md`Add it to this game, or replace what is there? Nothing that the party has explored is wiped either way.`,
      add && lines(md`**Add** keeps everything, and gives the file its own way in from town.`, importOutcome(add)),
      replace &&
        lines(
          md`**Replace** takes the file's rooms, story and town. Stocking and edits ahead of the party are lost.`,
          importOutcome(replace),
        ),
    ),
    footer: UNSAVED,
    tone: 'secret',
    buttons: [
      ...(add ? [answer('Add', 'add', 'primary')] : []),
      ...(replace ? [answer('Replace', 'replace', 'danger')] : []),
    ],
  };
}
