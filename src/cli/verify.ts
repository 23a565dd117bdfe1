import { readFile, stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { InputError } from '../input-error.ts';

export function register(program: Command): void {
  program
    .command('verify')
    .description('replay an exported game and check its dice')
    .argument('<export>', 'a file from /game export')
    .action(verify);
}

async function verify(path: string): Promise<void> {
  const [{ loadCatalogue }, { verifyExport }, { EXPORT_LIMITS }] = await Promise.all([
    import('../codex/load.ts'),
    import('../bot/records/verify.ts'),
    import('../bot/records/format.ts'),
  ]);
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw new InputError(`Cannot read ${path}: ${error.code === 'ENOENT' ? 'there is no such file' : error.message}.`);
  };
  if ((await stat(path).catch(unreadable)).size > EXPORT_LIMITS.unpacked)
    throw new InputError(`${path} is larger than any export.`);
  const file = { name: path, bytes: await readFile(path).catch(unreadable) };
  const { sound, report } = verifyExport(file, await loadCatalogue(process.env.CONTENT_DIR));
  console.log(report);
  if (!sound) process.exitCode = 1;
}
