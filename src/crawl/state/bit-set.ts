// A set of small numbers as a string, five to a character: JSON reads that far faster than an array.
const BITS = 5;
const ZERO = '0'.charCodeAt(0);

function wordAt(set: string, position: number): number {
  return position < set.length ? set.charCodeAt(position) - ZERO : 0;
}

export function hasBit(set: string, index: number): boolean {
  return (wordAt(set, Math.floor(index / BITS)) & (1 << (index % BITS))) !== 0;
}

export function withBit(set: string, index: number): string {
  const position = Math.floor(index / BITS);
  const word = String.fromCharCode(ZERO + (wordAt(set, position) | (1 << (index % BITS))));
  return set.slice(0, position).padEnd(position, '0') + word + set.slice(position + 1);
}
