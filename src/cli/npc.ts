import { randomInt } from 'node:crypto';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Interview } from '../codex/npc/interview.ts';
import type { Plan } from '../codex/npc/plan.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';

const SEEDS = 1_000_000;
const INTERRUPTED = 130;

interface Options {
  seed?: string;
  out?: string;
  save?: string;
  content?: string;
  auto?: boolean;
}

function level(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 up.');
}

export function register(program: Command): void {
  program
    .command('npc')
    .description('build a character of any class and level, and print the stat block')
    .argument('[script]', 'a text file of answers, one line a level; without it, you are asked')
    .option('--seed <text>', 'the same seed and answers give the same NPC')
    .option('--out <path>', 'a file or a folder for the stat block, in place of standard output')
    .option('--save <script>', 'write the answers as a script')
    .option('--content <dir>', 'more classes, spells and items')
    .optionsGroup('Answers, when there is no script:')
    .option('--class <name>', 'such as cleric')
    .option('--level <number>', 'the level to stop at', level)
    .option('--name <name>', 'their name')
    .option('--gender <gender>', 'female, male or non-binary')
    .option('--alignment <alignment>', 'lawful, neutral or chaotic')
    .option('--scores <how>', 'rolled, average, or six numbers for STR INT WIS DEX CON CHA')
    .option('--role <role>', 'foe, or "for hire"')
    .option('--auto', 'ask nothing: the builder picks the rest')
    .action(run);
}

async function scripted(catalogue: Catalogue, name: string, given: string | undefined): Promise<Interview> {
  const [{ requireText }, { playScript }] = await Promise.all([
    import('../codex/folder.ts'),
    import('../codex/npc/script.ts'),
  ]);
  const text = requireText(name);
  return playScript(catalogue, { name, text }, { given, otherwise: String(randomInt(SEEDS)) });
}

async function write(path: string, text: string): Promise<void> {
  try {
    writeFileSync(path, text);
    console.error(`Wrote ${path}.`);
  } catch (error) {
    const { isSystemError } = await import('../codex/files.ts');
    if (!isSystemError(error)) throw error;
    console.log(text.trimEnd());
    console.error(`${path} cannot be written (${error.code}), so it is printed here.`);
    process.exitCode = 1;
  }
}

/** Prompts and notes go to standard error, so that standard output holds the stat block and nothing else. */
async function run(script: string | undefined, options: Options & Plan, command: Command): Promise<void> {
  const { seed, out, save, content = process.env.CONTENT_DIR, auto, ...plan } = options;
  const [unwanted] = Object.keys(plan);
  const asking = !script && !auto;
  if (script && unwanted) command.error(`error: a script gives its own answers, so leave out --${unwanted}`);
  if (asking && !process.stdin.isTTY) command.error('error: there is no terminal to ask in; give a script, or --auto');
  const paths = [script, out, save].flatMap((path) => (path ? resolve(path) : []));
  if (new Set(paths).size < paths.length) command.error('error: the script, --out and --save need a file each');

  const [{ loadCatalogue }, { followPlan }, { writeScript }, { statBlock }, prompts] = await Promise.all([
    import('../codex/load.ts'),
    import('../codex/npc/plan.ts'),
    import('../codex/npc/script.ts'),
    import('../render/npc/stat-block.ts'),
    asking ? import('./npc-prompts.ts') : undefined,
  ]);
  const catalogue = await loadCatalogue(content);
  const interview = script
    ? await scripted(catalogue, script, seed)
    : await (prompts?.conduct ?? followPlan)(catalogue, seed ?? String(randomInt(SEEDS)), plan);
  if (!interview) {
    process.exitCode = INTERRUPTED;
    return;
  }

  const saveAs = save ?? (await prompts?.askWhereToSave());
  const { name, text } = statBlock(catalogue, interview.npc);
  if (saveAs) await write(saveAs, writeScript(interview));
  if (out) await write(isFolder(out) ? join(out, name) : out, text);
  else console.log(text.trimEnd());
  if (seed === undefined) console.error(`The seed was ${interview.seed}.`);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
