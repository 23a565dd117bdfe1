import { z } from 'zod';
import { characters } from '../../crawl/party.ts';
import { refereesMap } from '../../crawl/views/map.ts';
import { characterSheet } from '../../crawl/views/sheet-view.ts';
import { InputError } from '../../input-error.ts';
import { fit } from '../../render/fit.ts';
import { channelPost } from '../../render/outcome.ts';
import { statusCard } from '../../render/players/status.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { hashesOf, hashesWithin, Library, type SavedGame } from '../../table/saved.ts';
import type { Sitting } from '../../table/sitting.ts';
import { tableSchema } from '../../table/state.ts';
import { portable, takeUp } from '../../table/take-up.ts';
import { resolve } from '../../table/window.ts';
import { faultsOf } from './faults.ts';
import { type ExportFile, firstIssue, readExport } from './read.ts';

/** Characters of JSON. The snapshot is parsed for every post, and the versions whenever they fall out of the cache. */
const LARGEST = { snapshot: 1_000_000, versions: 8_000_000 };

/** Plays on a little, to meet now whatever the checks did not think of. */
function rehearse(sitting: Sitting): void {
  takeUp(sitting, { seed: 'rehearsal', refereed: true });
  const { play } = sitting;
  for (const character of characters(play)) characterSheet(play, character);
  for (const level of play.levels.keys()) refereesMap(play, level);
  if (play.game.encounter?.round) resolve(sitting);
  for (const message of [channelPost(sitting), statusCard(sitting)]) if (message) fit(message);
}

function checked(json: unknown, all: SavedGame['versions'], shipped: Catalogue): SavedGame {
  const table = tableSchema.parse(json);
  const named = all.filter(({ hash }) => hashesOf(table).includes(hash));
  const hashes = new Set(named.flatMap(({ hash, body }) => [hash, ...hashesWithin(body)]));
  const versions = all.filter(({ hash }) => hashes.has(hash));
  const size = versions.reduce((sum, { body }) => sum + body.length, 0);
  if (JSON.stringify(table).length > LARGEST.snapshot || size > LARGEST.versions) throw new Error('It is too large');
  const library = new Library(shipped, versions);
  const sitting = library.open(portable(table), { user: table.host, at: 0 });
  for (const fault of faultsOf(sitting, shipped, [...(library.homebrew(table)?.brews.values() ?? [])]))
    throw new Error(fault);
  rehearse(sitting);
  return { table, versions };
}

/** The game in an export, if it is fit to be played on. */
export function readSavedGame(file: ExportFile, shipped: Catalogue): SavedGame {
  const { table, versions } = readExport(file);
  try {
    return checked(table, versions, shipped);
  } catch (error) {
    const fault = error instanceof z.ZodError ? `It is faulty at ${firstIssue(error)}` : (error as Error).message;
    throw new InputError(`${file.name} cannot be played on. ${fault.replace(/\.$/, '')}.`, { cause: error });
  }
}
