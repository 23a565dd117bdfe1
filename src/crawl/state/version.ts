import { createHash } from 'node:crypto';

/** A level, a setting or homebrew as it is stored: apart from the snapshot, which refers to it by hash. */
export interface Version {
  hash: string;
  body: string;
}

export function versionOf(value: object): Version {
  const body = JSON.stringify(value);
  return { hash: createHash('sha256').update(body).digest('base64url').slice(0, 24), body };
}
