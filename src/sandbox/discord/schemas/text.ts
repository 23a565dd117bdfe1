import { z } from 'zod';

/** Discord counts code points, where JavaScript counts UTF-16 units. */
export function lengthOf(...texts: (string | null | undefined)[]): number {
  return Array.from(texts.join('')).length;
}

export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => {
    const length = lengthOf(value);
    return length >= min && length <= max;
  }, `Must be between ${min} and ${max} in length.`);
}

/** Text that Discord trims before it measures. */
export function trimmed(min: number, max: number): z.ZodType<string> {
  return z.string().trim().pipe(text(min, max));
}

export function allDifferent(values: readonly unknown[]): boolean {
  const present = values.filter((value) => value !== undefined);
  return new Set(present).size === present.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');
