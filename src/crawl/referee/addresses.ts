import { createHash } from 'node:crypto';
import type { Level } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';

function digestOf({ id }: Pick<Level, 'id'>): string {
  return createHash('sha256').update(id).digest('base64url').slice(0, 8);
}

/** Names a room or a door in a button: short however long its level's id is, and good wherever the party has gone. */
export function addressOf(level: Pick<Level, 'id'>, part: string): string {
  return `@${digestOf(level)} ${part}`;
}

const ADDRESS = /^@(\S{8}) (.+)$/;

/** The part of an address that means something to a reader. Other text is given back as it is. */
export function partNamed(text: string): string {
  return ADDRESS.exec(text)?.[2] ?? text;
}

/** Gives nothing for text that is no address. */
export function addressed(play: Play, text: string): { level: Level; part: string } | undefined {
  const [, digest, part] = ADDRESS.exec(text) ?? [];
  if (!part) return undefined;
  const level = [...play.levels.values()].find((one) => digestOf(one) === digest);
  if (!level) throw new Refusal({ code: 'key-changed' });
  return { level, part };
}

export function levelAt(play: Play, address: string): Level {
  const level = addressed(play, address)?.level;
  if (!level) throw new Refusal({ code: 'key-changed' });
  return level;
}
