/** Whether lists and maps nest more than so deep. It looks no deeper, so no nesting can exhaust the stack. */
export function deeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => deeperThan(depth - 1, inner));
}
