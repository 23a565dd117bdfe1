import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { definitions } from '../../../commands/kit/registry.ts';
import { readSavedGame } from '../../../src/bot/records/import.ts';
import { verifyExport } from '../../../src/bot/records/verify.ts';
import { engineVersions } from '../../../src/bot/versions.ts';
import { writeAdventure } from '../../../src/codex/adventure-writer/index.ts';
import { type Fault, formatFault, isError } from '../../../src/codex/fault.ts';
import { entryFiles } from '../../../src/codex/files.ts';
import { unpack } from '../../../src/codex/homebrew/unpack.ts';
import { playScript } from '../../../src/codex/npc/script.ts';
import { lookUp } from '../../../src/codex/search.ts';
import { CONTENT_ROOT } from '../../../src/codex/shipped.ts';
import { versionOf } from '../../../src/crawl/state/version.ts';
import { examineAdventure } from '../../../src/importers/index.ts';
import { examine, type Submission } from '../../../src/importers/submission.ts';
import { InputError } from '../../../src/input-error.ts';
import { packagePath } from '../../../src/package-root.ts';
import { fromCustomId } from '../../../src/render/custom-id.ts';
import { fit } from '../../../src/render/fit.ts';
import { preview } from '../../../src/render/homebrew/preview.ts';
import { channelPost } from '../../../src/render/outcome.ts';
import { DiceError, parseDice } from '../../../src/rules/dice/notation.ts';
import { evaluate } from '../../../src/rules/dice/roll.ts';
import { parseCommandLine, runnables } from '../../../src/sandbox/client/command-line.ts';
import { commandsSchema } from '../../../src/sandbox/discord/schemas/commands.ts';
import { parseScript } from '../../../src/sandbox/script/parse.ts';
import { versionsOf } from '../../../src/table/acts.ts';
import { readBrew } from '../../../src/table/homebrew.ts';
import { Library } from '../../../src/table/saved.ts';
import { startGame } from '../../../src/table/start.ts';
import { readSnapshot } from '../../../src/table/state.ts';
import { FEN, FRESH_SERVER, zipOf } from '../../homebrew/support.ts';
import { catalogue } from '../../support/catalogue.ts';
import * as samples from './samples.ts';

export interface Parser {
  /** `zip` is bytes, one to a character. */
  kind: 'text' | 'json' | 'zip';
  samples(): string[];
  /** Throws an `InputError` to refuse. Whatever it accepts, it puts to its first use. */
  read(input: string): void;
}

const textOf = (path: string) => readFileSync(packagePath(path), 'utf8');

function refuseOn(faults: readonly Fault[]): void {
  if (faults.some(isError)) throw new InputError(faults.filter(isError).map(formatFault).join('\n'));
}

function dice(text: string): void {
  try {
    const total = evaluate(parseDice(text), { die: (sides) => sides }, []);
    if (!Number.isSafeInteger(total)) throw new Error(`It comes to ${total}.`);
  } catch (error) {
    throw error instanceof DiceError ? new InputError(error.message) : error;
  }
}

/** One that is accepted must start, and load again from what the bot would store. */
function adventure(text: string): void {
  const { adventure, faults } = examineAdventure({ name: 'upload', text }, catalogue);
  refuseOn(faults);
  if (!adventure) throw new Error('There is neither an adventure nor a fault.');
  const asker = { user: 'gm', at: 0 };
  const sitting = startGame(catalogue, adventure, { seed: '1', refereed: false, ruleset: {} }, asker);
  for (const post of [channelPost(sitting) ?? []].flat()) fit(post);
  const stored = new Library(catalogue, [...versionsOf(adventure), ...sitting.play.versions]);
  stored.open(readSnapshot(JSON.stringify(sitting.table)), asker);
  writeAdventure(adventure);
}

function homebrew(submission: Submission): void {
  const examined = examine(submission, { ...FRESH_SERVER, manager: true });
  if ('question' in examined) throw new InputError(examined.question.prompt);
  fit(preview(examined, 'token'));
  for (const { brew } of examined.candidates) readBrew(JSON.parse(versionOf(brew).body));
  refuseOn(examined.faults);
}

/** Shipped entries under names of their own. The first line is the file's path. */
function entries(): string[] {
  return entryFiles(CONTENT_ROOT).map(({ path }) => {
    const name = relative(CONTENT_ROOT, path).replace(/\.md$/, '-anew.md');
    const renamed = readFileSync(path, 'utf8').replace(/^# .*/, '$& anew');
    return `${name}\n${renamed.replace(/^- \*\*(Also called|Plural):.*\n/gm, '')}`;
  });
}

function entry(text: string): void {
  const [name, ...lines] = text.split('\n');
  homebrew({ files: [{ name, text: lines.join('\n') }] });
}

/** As if it had been played on this version, so that verifying it replays it. */
function frozenExport(): string {
  const file = JSON.parse(gunzipSync(readFileSync(packagePath('test/fixtures/format-1/export.json.gz'))).toString());
  const { engineVersion: engine, contentVersion: content } = engineVersions(catalogue);
  return JSON.stringify({ ...file, log: file.log.map((logged) => ({ ...logged, engine, content })) });
}

/** A forger would put the hashes right, and so get past that check. */
function forged(text: string): { name: string; bytes: Uint8Array } {
  let file = text;
  try {
    for (let pass = 0; pass < 2; pass++)
      for (const [hash, version] of Object.entries(JSON.parse(file).versions))
        if (hash.length === 24) file = file.replaceAll(hash, versionOf(version as object).hash);
  } catch {}
  return { name: 'game.json', bytes: Buffer.from(file) };
}

const commands = runnables(commandsSchema.parse(definitions()).map((command) => ({ ...command, id: '' })));

function script(text: string): void {
  for (const { step } of parseScript('script', text)) if ('text' in step) parseCommandLine(commands, step.text);
}

const text = (given: () => string[], read: Parser['read']): Parser => ({ kind: 'text', samples: given, read });
const json = (sample: () => string, read: Parser['read']): Parser => ({
  kind: 'json',
  samples: () => [sample()],
  read,
});

export const PARSERS = {
  dice: text(() => samples.DICE, dice),
  // Discord sends no more than this of either.
  'custom ids': text(
    () => samples.CUSTOM_IDS,
    (id) => fromCustomId(id.slice(0, 100), 'picked'),
  ),
  searches: text(
    () => samples.SEARCHES,
    (typed) => lookUp(catalogue, typed.slice(0, 6000)),
  ),
  'stat lines': text(
    () => samples.STAT_LINES,
    (line) => homebrew({ line, answers: {} }),
  ),
  'play scripts': text(() => [samples.PLAY_SCRIPT], script),
  'NPC scripts': text(
    () => samples.NPC_SCRIPTS,
    (text) => playScript(catalogue, { name: 'npc', text }, { otherwise: '1' }),
  ),
  entries: text(entries, entry),
  'rules blocks': text(
    () =>
      entries()
        .filter((one) => one.includes('```rules'))
        .map((one) => one.replace(/^[A-Z].*\n/gm, '')),
    entry,
  ),
  zips: {
    kind: 'zip',
    samples: () => [zipOf(FEN).toString('latin1')],
    read: (bytes) => homebrew({ files: unpack('fen.zip', Buffer.from(bytes, 'latin1')) }),
  },
  maps: text(() => [samples.MAP], adventure),
  adventures: text(() => ['starter', 'assize'].map((id) => textOf(`content/adventures/${id}.md`)), adventure),
  Watabou: json(() => JSON.stringify(samples.WATABOU), adventure),
  donjon: json(() => JSON.stringify(samples.DONJON), adventure),
  osrlib: json(() => JSON.stringify(samples.OSRLIB), adventure),
  imports: json(frozenExport, (text) => readSavedGame(forged(text), catalogue)),
  verifying: json(frozenExport, (text) => verifyExport(forged(text), catalogue)),
} satisfies Record<string, Parser>;
