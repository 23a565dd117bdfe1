import { COMMANDS } from '../../../commands/kit/registry.ts';
import { fromCustomId, toCustomId } from '../../../src/render/custom-id.ts';
import type { Chance } from './chance.ts';
import { oddText } from './words.ts';

const LONGEST = 100;
const VALUES = ['true', 'false', '0', '1', '2', '7', '-1', ''];

/** A control's id with one thing changed: its scene, its command, an option, or its very text. */
export function tampered(chance: Chance, id: string, commands: readonly string[]): string {
  const { command, scene, options } = fromCustomId(id);
  const value = (sensible = '') => (chance.percent(50) ? chance.pick(VALUES) : oddText(chance, 40, sensible));
  const optionsOf = (name: string) => Object.keys(COMMANDS.get(name)?.options ?? {});
  const option = chance.pick([...Object.keys(options), ...optionsOf(command), '__proto__']);
  const other = chance.pick(commands);
  const at = chance.between(0, id.length);
  const altered = chance.pick([
    () => id.replace(/^[^|]*/, () => chance.pick([String((scene ?? 0) + 1), value()])),
    () => toCustomId({ command, scene, options: { ...options, [option]: value(String(options[option] ?? '')) } }),
    () => toCustomId({ command, scene, options: { ...options, [option]: undefined } }),
    () => toCustomId({ command: other, scene, options }),
    () => toCustomId({ command: other, options: Object.fromEntries(optionsOf(other).map((name) => [name, value()])) }),
    () => id.slice(0, at),
    () => id.slice(0, at) + value() + id.slice(at + 1),
  ])();
  return altered.slice(0, LONGEST) || '|';
}
