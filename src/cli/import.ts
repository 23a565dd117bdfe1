import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ImportReport } from '../importers/report.ts';
import { InputError } from '../input-error.ts';

export function register(program: Command): void {
  program
    .command('import')
    .description('write a Watabou, donjon or osrlib file as a Markdown adventure')
    .argument('<file>', 'a file in any format that Delvepost reads')
    .option('--out <file.md>', 'where to write it, in place of standard output')
    .action(importFile);
}

/** The report goes to standard error, so that standard output holds the adventure and nothing else. */
async function importFile(name: string, { out }: { out?: string }): Promise<void> {
  if (out && resolve(out) === resolve(name)) throw new InputError(`Give --out another name than ${name}.`);
  const [{ examineAdventure }, { writeAdventure }, { formatFault }, { requireText }, { loadCatalogue }] =
    await Promise.all([
      import('../importers/index.ts'),
      import('../codex/adventure-writer/index.ts'),
      import('../codex/fault.ts'),
      import('../codex/folder.ts'),
      import('../codex/load.ts'),
    ]);
  const text = requireText(name);
  const { adventure, faults, report } = examineAdventure({ name, text }, await loadCatalogue(process.env.CONTENT_DIR));
  if (!adventure) throw new InputError(faults.map(formatFault).join('\n'));
  const markdown = writeAdventure(adventure);
  if (out) await save(out, markdown);
  else process.stdout.write(markdown);
  const lines = [...(report ? linesOf(report) : []), ...faults.map(formatFault), ...(out ? [`Wrote ${out}.`] : [])];
  for (const line of lines) console.error(line);
}

async function save(path: string, text: string): Promise<void> {
  try {
    writeFileSync(path, text);
  } catch (error) {
    const { isSystemError } = await import('../codex/files.ts');
    throw isSystemError(error) ? new InputError(`${path} cannot be written (${error.code}).`) : error;
  }
}

function linesOf({ format, understood, guessed, leftOut }: ImportReport): string[] {
  const listed = (title: string, remarks: string[]): string[] =>
    remarks.length > 0 ? [`${title}:`, ...remarks.map((remark) => `  - ${remark}`)] : [`${title}: nothing.`];
  return [
    `Read as ${format}.`,
    `Understood: ${understood}`,
    ...listed('Guessed', guessed),
    ...listed('Left out', leftOut),
  ];
}
