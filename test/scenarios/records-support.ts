import { gunzipSync, gzipSync } from 'node:zlib';
import { verifyExport } from '../../src/bot/records/verify.ts';
import { must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import type { Table } from '../support/channel.ts';

/** Has a user take an export, and gives the file that they would download. */
export async function exported(table: Table, user: string, options = ''): Promise<Buffer> {
  const files: Buffer[] = [];
  const keep = (_kind: string, { attachments }: { attachments: { bytes: Buffer }[] }) =>
    files.push(...attachments.map(({ bytes }) => bytes));
  table.discord.messages.on('change', keep);
  await table.play(`${user}: /game export ${options}`);
  table.discord.messages.off('change', keep);
  return must(files[0]);
}

export function opened(bytes: Uint8Array) {
  return JSON.parse(gunzipSync(bytes).toString());
}

export function doctored(bytes: Uint8Array, change: (file: ReturnType<typeof opened>) => unknown): Buffer {
  const file = opened(bytes);
  change(file);
  return gzipSync(JSON.stringify(file));
}

export function verified(bytes: Uint8Array, on = catalogue) {
  return verifyExport({ name: 'game.json.gz', bytes }, on);
}
