import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { abilitiesOf, automationOf, type Handling, handlingOf } from '../../src/codex/automation.ts';
import { packagePath } from '../../src/package-root.ts';
import type { Entry } from '../../src/rules/catalogue/entry.ts';
import { catalogue } from '../support/catalogue.ts';

const encounterTables = readdirSync(packagePath('content/tables'))
  .filter((name) => name.startsWith('encounters-'))
  .map((name) => readFileSync(packagePath('content/tables', name), 'utf8'))
  .join();
const isOnTables = ({ id }: Entry) => encounterTables.includes(`/${id}.md)`);

const GROUPS = {
  'Monsters on the dungeon encounter tables': catalogue.monsters.all.filter(isOnTables),
  'Other monsters': catalogue.monsters.all.filter((monster) => !isOnTables(monster)),
  Spells: catalogue.spells.all,
  'Magic items': catalogue.items.all.filter(({ magic, kind }) => magic && kind !== 'sword-power'),
  "Sentient swords' powers": catalogue.items.all.filter(({ kind }) => kind === 'sword-power'),
};

const row = (...cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
const table = (headings: string[], rows: string[]) =>
  [row(...headings), `|${'---|'.repeat(headings.length)}`, ...rows].join('\n');

function countsRow([name, entries]: [string, readonly Entry[]]): string {
  const handlings = entries.flatMap(abilitiesOf).map(({ rules }) => handlingOf(rules));
  const count = (wanted: Handling) => handlings.filter((handling) => handling === wanted).length;
  const full = entries.filter((entry) => automationOf(entry) === 'full').length;
  return row(name, entries.length, full, count('automated'), count('partly'), count('referee'), count('flavour'));
}

/** Entries that leave the same thing for the same reason share a row. */
function leftToReferee([name, entries]: [string, readonly Entry[]]): string {
  const byReason = new Map<string, Set<string>>();
  for (const entry of entries) {
    for (const { rules, name: ability } of abilitiesOf(entry)) {
      if (!rules?.referee) continue;
      const part = `${ability === entry.name ? 'All' : ability}${handlingOf(rules) === 'partly' ? ', in part' : ''}`;
      const reason = `${part} | ${rules.referee}`;
      byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(entry.name));
    }
  }
  const rows = [...byReason].map(([reason, names]) => row([...names].join(', '), reason));
  return `### ${name}\n\n${table(['Entry', 'Ability', 'Why'], rows)}`;
}

test('the coverage page is what the content gives', async () => {
  const headings = ['', 'Entries', 'Needing no referee', 'Abilities automated', 'In part', 'Referee', 'Flavour'];
  const page = [
    '# Coverage',
    'An ability is *automated* when the bot changes the game as its rule says, and *flavour* when it cannot bear on play in a\ndungeon. This page is derived from the `rules` blocks in `content/` by `npm test -- coverage --update`.',
    table(headings, Object.entries(GROUPS).map(countsRow)),
    '## Left to the referee',
    ...Object.entries(GROUPS).map(leftToReferee),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(packagePath('docs/coverage.md'));
});

test('every ability says who makes it act', () => {
  const silent = Object.values(GROUPS).flatMap((entries: readonly Entry[]) =>
    entries.filter((entry) => abilitiesOf(entry).some(({ rules }) => !rules)).map(({ id }) => id),
  );
  expect(silent).toEqual([]);
});

test('only the sixteen open-ended spells, and at most thirty items, need a referee', () => {
  const needing = (entries: readonly Entry[]) =>
    entries.filter((entry) => automationOf(entry) !== 'full').map(({ id }) => id);
  const openEnded = `commune contact-higher-plane control-weather geas growth-of-plants hallucinatory-terrain insect-plague
    lower-water magic-jar massmorph move-earth part-water phantasmal-force quest speak-with-plants ventriloquism`;
  expect(needing(GROUPS.Spells).sort()).toEqual(openEnded.split(/\s+/));
  expect(needing(GROUPS['Magic items']).length).toBeLessThanOrEqual(30);
});

test('every entry that acts is named by a test of its effect', () => {
  const tests = ['battle', 'monsters', 'magic']
    .flatMap((folder) =>
      readdirSync(packagePath('test', folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    )
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(packagePath('test', name), 'utf8'))
    .join();
  const acts = (entry: Entry) =>
    abilitiesOf(entry).some(({ rules }) => !rules?.obvious && ['automated', 'partly'].includes(handlingOf(rules)));
  const untested = Object.values(GROUPS).flatMap((entries: readonly Entry[]) =>
    entries
      .filter((entry) => acts(entry) && !new RegExp(`['"\`\\s]${entry.id}['"\`:\\s]`).test(tests))
      .map(({ id }) => id),
  );
  expect(untested).toEqual([]);
});
