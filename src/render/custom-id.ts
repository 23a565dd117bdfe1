import { cutTo } from '../rules/well-formed.ts';
import type { Invocation } from './message.ts';

const LONGEST = 100;

/** One that never comes, for a control whose own scene means nothing in this game. */
export const BYGONE_SCENE = -1;

function quoted(value: string): string {
  return value.replace(/[%|]/g, encodeURIComponent);
}

/**
 * `7|open door|which=east door`: all that a control needs, so that it still works after days and restarts.
 * An option with no value is the one that a menu fills. A name too long to fit is cut short, and still matches as a prefix.
 */
export function toCustomId({ scene, command, options = {} }: Invocation, fills?: string): string {
  const given = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${quoted(String(value))}`)
    .sort((a, b) => a.length - b.length);
  const id = [scene ?? '', command, ...(fills ? [fills] : []), ...given].join('|');
  return cutTo(id, LONGEST);
}

function sceneOf(written?: string): number | undefined {
  if (!written) return undefined;
  return /^\d{1,15}$/.test(written) ? Number(written) : BYGONE_SCENE;
}

export function fromCustomId(id: string, picked?: string): Invocation {
  const [scene, command = '', ...parts] = id.split('|');
  const options = parts.map((part) => {
    const equals = part.indexOf('=');
    return equals < 0
      ? [part, picked]
      : [part.slice(0, equals), part.slice(equals + 1).replace(/%(25|7C)/g, decodeURIComponent)];
  });
  return { command, options: Object.fromEntries(options), scene: sceneOf(scene) };
}
