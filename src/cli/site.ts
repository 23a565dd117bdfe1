import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import type { SiteOptions } from '../codex/site/build.ts';

export function register(program: Command): void {
  program
    .command('site')
    .description('build a website for players from the catalogue and your own folder')
    .argument('<out>', 'the folder to build it in')
    .option('--content <dir>', 'your entries, lore pages and pictures')
    .option('--title <title>', 'the name of the site')
    .option('--adventures', 'publish adventures too')
    .option('--referee-only', 'publish what is marked for the referee too')
    .option('--strict', 'exit 1 if a link is broken or anything else is reported')
    .action(site);
}

/** A terminal gets one line that counts up, and a log a line for each quarter. */
function progress(stage: string, done: number, total: number): void {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : total < 1000 ? 1 : 4;
  if (Math.floor((done * steps) / total) === Math.floor(((done - 1) * steps) / total)) return;
  const line = `${stage} ${done}/${total}`;
  if (stderr.isTTY) stderr.write(`\r${line}${done === total ? '\n' : ''}`);
  else console.error(line);
}

async function site(out: string, options: SiteOptions & { strict?: boolean }): Promise<void> {
  const [{ buildSite }, { formatFault }, { default: pluralize }] = await Promise.all([
    import('../codex/site/build.ts'),
    import('../codex/fault.ts'),
    import('pluralize'),
  ]);
  const content = options.content ?? (process.env.CONTENT_DIR || undefined);
  const { pages, attachments, withheld, faults } = await buildSite(out, { ...options, content, progress });
  const count = (number: number, noun: string): string => pluralize(noun, number, true);

  for (const fault of faults) console.error(formatFault(fault));
  console.log(
    `Built ${count(pages, 'page')} and ${count(attachments, 'picture')}, with ${count(faults.length, 'fault')}.`,
  );
  if (withheld.pages + withheld.passages > 0)
    console.log(`Kept from players: ${count(withheld.pages, 'page')} and ${count(withheld.passages, 'passage')}.`);
  if (options.adventures || options.refereeOnly) console.log('This site holds secrets. Keep it from the players.');
  console.log(`Open ${pathToFileURL(resolve(out, 'index.html'))}`);
  if (options.strict && faults.length > 0) process.exitCode = 1;
}
