import { createHash } from 'node:crypto';
import type { Setting } from '../dungeon/adventure.ts';
import type { Level } from '../dungeon/level.ts';

/** A level or a setting as it is stored: apart from the snapshot, which refers to it by hash. */
export interface Version {
  hash: string;
  body: string;
}

export function versionOf(value: Level | Setting): Version {
  const body = JSON.stringify(value);
  return { hash: createHash('sha256').update(body).digest('base64url').slice(0, 24), body };
}
