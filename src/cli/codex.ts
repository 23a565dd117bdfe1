import { Argument, type Command } from 'commander';
import { KINDS, type Kind } from '../codex/kinds.ts';
import type { Filters } from '../codex/search-filters.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';

interface Options {
  content?: string;
  json?: boolean;
  sort: string;
  reverse?: boolean;
  level?: string;
  class?: string;
  school?: string;
  hd?: string;
  category?: string;
  kind?: string;
  name?: string;
}

const APPLIES_TO = [
  ['level', 'spells'],
  ['class', 'spells'],
  ['school', 'spells'],
  ['hd', 'monsters'],
  ['category', 'monsters'],
  ['kind', 'items'],
] as const;

export function register(program: Command): void {
  program
    .command('codex')
    .description('query the catalogue')
    .addArgument(new Argument('<entries>', 'what to list').choices(KINDS))
    .option('--content <dir>', 'list the entries in this folder instead')
    .option('--json', 'print one JSON array')
    .option('--sort <field>', 'the column to sort by', 'name')
    .option('--reverse', 'sort from last to first')
    .option('--name <words>', 'entries with these words in a name')
    .option('--level <levels>', 'spells of a level, such as 2, 1-3 or cantrip')
    .option('--class <class>', 'spells that this class can cast')
    .option('--school <school>', 'spells of this school')
    .option('--hd <dice>', 'monsters with these hit dice, such as 4, 3-5 or 8+')
    .option('--category <categories>', 'monsters in all of these, such as undead or large,intelligent')
    .option('--kind <kind>', 'items of a kind, such as potion or "magic weapon"')
    .action(list);
}

async function list(shelf: Kind, options: Options, command: Command): Promise<void> {
  const [{ automationOf }, { Listing }, { select }] = await Promise.all([
    import('../codex/automation.ts'),
    import('../codex/listing.ts'),
    import('../codex/search-filters.ts'),
  ]);
  const listing = new Listing(shelf);
  const order =
    listing.order(options.sort, options.reverse ?? false) ??
    misuse(command, `cannot sort ${shelf} by '${options.sort}'. Choose from: ${listing.headings.join(', ')}.`);
  const filters = await filtersOf(shelf, options, command);
  const catalogue = await catalogueFor(shelf, options.content);
  const entries = select(catalogue, filters).map(({ entry }) => entry);
  entries.sort(order);
  if (options.json)
    console.log(JSON.stringify(entries.map((entry) => ({ ...entry, automation: automationOf(entry) }))));
  else console.log(entries.length > 0 ? listing.table(entries) : `No ${shelf} match.`);
}

async function filtersOf(shelf: Kind, options: Options, command: Command): Promise<Filters> {
  const [{ readSpan }, { ITEM_TERMS }, { itemKindSchema }, { fold }] = await Promise.all([
    import('../codex/search-filters.ts'),
    import('../codex/search-query.ts'),
    import('../rules/catalogue/item.ts'),
    import('../rules/names.ts'),
  ]);
  for (const [option, kind] of APPLIES_TO) {
    if (options[option] !== undefined && kind !== shelf) misuse(command, `--${option} filters ${kind}, not ${shelf}.`);
  }
  const filters: Filters = { shelf, name: options.name, class: options.class, school: options.school };
  filters.category = options.category?.split(',');
  for (const figure of ['level', 'hd'] as const) {
    const text = options[figure];
    if (text === undefined) continue;
    filters[figure] = readSpan(text) ?? misuse(command, `--${figure} takes 2, 3-5 or 8+, not '${text}'.`);
  }
  if (options.kind === undefined) return filters;
  const kinds = itemKindSchema.options.join(', ');
  return { ...filters, ...(ITEM_TERMS.get(fold(options.kind)) ?? misuse(command, `--kind takes one of: ${kinds}.`)) };
}

/** A bad file is reported on standard error, and the rest are listed. */
async function catalogueFor(shelf: Kind, folder?: string): Promise<Catalogue> {
  const [{ loadCatalogue, loadFolder }, { catalogueOf }, { formatFault }] = await Promise.all([
    import('../codex/load.ts'),
    import('../rules/catalogue/catalogue.ts'),
    import('../codex/fault.ts'),
  ]);
  if (folder === undefined) return loadCatalogue(process.env.CONTENT_DIR, (fault) => console.error(formatFault(fault)));
  const shipped = await loadCatalogue();
  const { content, faults } = await loadFolder(folder, shipped, { instead: true });
  for (const fault of faults) console.error(formatFault(fault));
  // The shipped classes stay, since they say whose spell list an elf casts from.
  return catalogueOf({ classes: shipped.classes.all.slice(), [shelf]: content[shelf] });
}

function misuse(command: Command, message: string): never {
  return command.error(`error: ${message}`, { exitCode: 2 });
}
