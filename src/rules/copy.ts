/** A deep copy of plain data, in a fraction of the time that `structuredClone` or a trip through JSON takes. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  const copy = {} as Data;
  for (const key in data) copy[key] = copyOf(data[key]);
  return copy;
}

/** `{ ...base, ...more }`, for hot code. In Node 20 a spread that gains a key has a shape all its own, and is slow to read. */
export function extended<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}
