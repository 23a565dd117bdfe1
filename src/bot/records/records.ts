import { createHash } from 'node:crypto';
import type { Records, Undoable } from '../../../commands/kit/context.ts';
import { Refusal } from '../../crawl/refusal.ts';
import type { StoredGame } from '../../store/store.ts';
import type { Asker } from '../../table/sitting.ts';
import { canBeUndone } from '../../table/undo.ts';
import { isParked } from '../deadlines.ts';
import { rewound } from '../enact.ts';
import type { Services } from '../services.ts';
import { writeChronicle } from './chronicle.ts';
import { writeExport } from './write.ts';

function tokenOf(body: string): string {
  return createHash('sha256').update(body).digest('base64url').slice(0, 12);
}

/** The snapshots that are kept are the game's history less what has been undone, so each step is from one to the next. */
async function undoable({ store }: Services, { id }: StoredGame): Promise<Undoable[]> {
  const kept = await store.keptRevisions(id);
  const entries = await store.log(id, { in: kept.slice(1) });
  return entries
    .map((entry, index) => ({ ...entry, after: kept[index] ?? 0, command: JSON.parse(entry.command) }))
    .filter(({ command, events }) => canBeUndone(command.type, JSON.parse(events)))
    .reverse();
}

export function recordsOf(services: Services, channelId: string, asker: Asker, stored?: StoredGame): Records {
  const { store } = services;
  const running = (): StoredGame => {
    if (!stored) throw new Refusal({ code: 'no-game' });
    return stored;
  };
  const chosen = async (ended?: number): Promise<StoredGame> => {
    const game = ended === undefined ? running() : await store.ended(channelId, ended);
    if (!game) throw new Refusal({ code: 'nothing-to-export' });
    return game;
  };
  return {
    parked: !!stored && isParked(stored),
    undoable: () => undoable(services, running()),
    rewound: (options) => rewound(services, running(), asker, options),
    export: async (ended) => writeExport(services, await chosen(ended)),
    chronicle: async (ended) => writeChronicle(services, await chosen(ended)),
    async setDraft(value) {
      const body = JSON.stringify(value);
      await store.setDraft(running().id, asker.user, body);
      return tokenOf(body);
    },
    async draft(token) {
      const body = await store.draft(running().id, asker.user);
      if (body === undefined || tokenOf(body) !== token) throw new Refusal({ code: 'superseded' });
      return JSON.parse(body);
    },
  };
}
