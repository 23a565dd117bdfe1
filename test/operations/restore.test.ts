import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { copyDatabase } from '../../src/store/sqlite/copy.ts';
import { refuseStaleLog } from '../../src/store/sqlite/stale-log.ts';
import { files, IN_THE_VAULT } from '../scenarios/support.ts';
import { openChannel } from '../support/channel.ts';
import { botWith } from './support.ts';

/** The steps in docs/backups.md. */
function restore(backup: string, database: string) {
  const aside = join(dirname(database), 'replaced');
  mkdirSync(aside);
  for (const file of [database, `${database}-wal`, `${database}-shm`])
    if (existsSync(file)) renameSync(file, join(aside, basename(file)));
  copyFileSync(backup, database);
}

it('a restored game goes on from its backup, and posts under numbers that the channel has already seen', async () => {
  let whileStopped = () => {};
  await using table = await openChannel({
    files,
    launch(connection) {
      whileStopped();
      return botWith({})(connection);
    },
  });
  const database = fileURLToPath(table.databaseUrl);
  const backup = join(dirname(database), 'backup.db');
  await table.play(IN_THE_VAULT);
  await copyDatabase(database, backup);
  const lost = await table.play('gm: /ref narrate A bell tolls.');
  const number = /#\d+$/.exec(lost.public.text)?.[0];

  // What a crash now would leave is fit to start on. With the backup in place of only its main file, it is not.
  const crashed = join(dirname(database), 'crashed.db');
  for (const suffix of ['', '-wal']) copyFileSync(database + suffix, crashed + suffix);
  await refuseStaleLog(pathToFileURL(crashed).href);
  copyFileSync(backup, crashed);
  await expect(refuseStaleLog(pathToFileURL(crashed).href)).rejects.toThrow('Move the -wal and -shm files away');

  // Soon enough for Discord to remember the lost post's nonce.
  whileStopped = () => restore(backup, database);
  await table.session.restart();
  const again = await table.play('gm: /ref narrate A drum beats.');
  expect(again.public.text).toMatch(new RegExp(`A drum beats.*${number}$`, 's'));
  expect((await table.play('gm: /recap')).text).not.toContain('A bell tolls');
  expect((await table.play('ana: [Take]')).public.text).toContain('Ilse takes a gem');
});
