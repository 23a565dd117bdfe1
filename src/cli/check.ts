import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('check')
    .description('check content, adventures or foreign maps, and name every fault')
    .argument('<paths...>', 'files or folders')
    .option('--json', 'print the faults as one JSON array')
    .action(check);
}

async function check(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const [{ checkPaths }, { formatFault, isError }, { default: pluralize }] = await Promise.all([
    import('./check-paths.ts'),
    import('../codex/fault.ts'),
    import('pluralize'),
  ]);
  const { files, faults } = await checkPaths(paths, process.env.CONTENT_DIR);
  const errors = faults.filter(isError).length;
  if (errors > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(faults));
  for (const fault of faults) console.log(formatFault(fault));
  const tally = `${pluralize('error', errors, true)}, ${pluralize('warning', faults.length - errors, true)}`;
  console.log(`Checked ${pluralize('file', files, true)}: ${faults.length > 0 ? tally : 'no faults'}.`);
}
