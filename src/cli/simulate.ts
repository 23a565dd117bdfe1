import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Forecast } from '../forecast/simulate.ts';
import { rulesetSchema } from '../rules/ruleset.ts';

const DEFAULT_PARTY = '2 fighter, dwarf, cleric, thief, magic-user';
const DEFAULT_RUNS = 2000;
const MOST_RUNS = 1_000_000;
const [NEAREST, FURTHEST] = [5, 240];

interface Options extends Record<string, unknown> {
  party: string;
  runs: number;
  seed: string;
  distance?: number;
  content?: string;
  json?: boolean;
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A flag for each optional rule, which changes it from its default. */
const RULE_OPTIONS = Object.entries(rulesetSchema.shape).map(([rule, schema]) => {
  const flag = rule.replaceAll('_', '-');
  const about = (schema.description ?? flag).replace(/^./, (initial) => initial.toLowerCase());
  const [inner, usual] = [schema.unwrap(), schema.parse(undefined)];
  if ('options' in inner) return { rule, option: new Option(`--${flag} <how>`, about).choices(inner.options) };
  return { rule, option: usual ? new Option(`--no-${flag}`, `turn off: ${about}`) : new Option(`--${flag}`, about) };
});

export function register(program: Command): void {
  const command = program
    .command('simulate')
    .description('fight one battle many times, and print the odds')
    .argument('<monsters...>', 'such as troll, or "6 goblins" "2 orcs"')
    .option('--party <characters>', 'count, class and level, such as "2 fighter 4, cleric 3"', DEFAULT_PARTY)
    .option('--runs <number>', `how many fights, up to ${MOST_RUNS}`, wholeNumber(1, MOST_RUNS), DEFAULT_RUNS)
    .option('--seed <text>', 'the same seed gives the same figures', '1')
    .option('--distance <feet>', 'where the monsters start; rolled if not given', wholeNumber(NEAREST, FURTHEST))
    .option('--content <dir>', 'more monsters, classes, spells and items')
    .option('--json', 'print one JSON object')
    .action(run);
  for (const { option } of RULE_OPTIONS) command.addOption(option.helpGroup('Optional rules:'));
}

/** `6 goblins 2 orcs` needs no quotes: an argument that is only a number belongs with the next. */
function asList(words: string[]): string {
  return words.map((word) => (/^\d+$/.test(word) ? `${word} ` : `${word},`)).join('');
}

async function run(words: string[], options: Options): Promise<void> {
  const [{ loadCatalogue }, { readMonsters, readParty, recruit }, { simulate }] = await Promise.all([
    import('../codex/load.ts'),
    import('../forecast/sides.ts'),
    import('../forecast/simulate.ts'),
  ]);
  const { runs, seed, distance } = options;
  const catalogue = await loadCatalogue(options.content ?? process.env.CONTENT_DIR);
  const [adventurers, foes] = [readParty(catalogue, options.party), readMonsters(catalogue, asList(words))];
  const ruleset = rulesetSchema.parse(
    Object.fromEntries(RULE_OPTIONS.map(({ rule, option }) => [rule, options[option.attributeName()]])),
  );
  const monsters = foes.map(({ template, count }) => ({ monster: template.id, count }));
  const forecast = simulate(catalogue, {
    recruit: (play) => recruit(play, adventurers),
    ...{ monsters, distance, ruleset, seed, runs },
  });

  if (options.json) {
    const party = adventurers.map(({ characterClass, level, count }) => ({ class: characterClass.id, level, count }));
    const { meanDeaths, meanRounds } = forecast;
    const matchup = { party, monsters, distance, ruleset, seed, runs };
    return console.log(JSON.stringify({ ...matchup, ...oddsOf(forecast), meanDeaths, meanRounds }));
  }
  const ours = adventurers.map(({ characterClass, level, count }) => `${count} × ${characterClass.name} ${level}`);
  const theirs = foes.map(({ template, count }) => `${count} × ${template.name}`);
  console.log(`${ours.join(', ')}\nagainst ${theirs.join(', ')}\n\n${report(forecast)}`);
}

function oddsOf({ runs, wins, withDeath, wipes, undecided }: Forecast) {
  return { win: wins / runs, death: withDeath / runs, wipe: wipes / runs, undecided: undecided / runs };
}

function report(forecast: Forecast): string {
  const { win, death, wipe, undecided } = oddsOf(forecast);
  const line = (label: string, figure: number, unit = ''): string =>
    `${label.padEnd(20)}${figure.toFixed(1).padStart(5)}${unit}`;
  return [
    line('The party wins', 100 * win, '%'),
    line('Someone dies', 100 * death, '%'),
    line('Everyone dies', 100 * wipe, '%'),
    ...(undecided > 0 ? [line('Undecided', 100 * undecided, '%')] : []),
    line('Mean deaths', forecast.meanDeaths),
    line('Mean rounds', forecast.meanRounds),
    `${'Fights'.padEnd(20)}${String(forecast.runs).padStart(5)}`,
  ].join('\n');
}
