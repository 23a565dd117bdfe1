/** Swaps a method for one made from it, and gives the way to swap it back. */
export function wrap<Owner, Key extends keyof Owner>(owner: Owner, key: Key, make: (own: Owner[Key]) => Owner[Key]) {
  const own = owner[key];
  owner[key] = make(own);
  return () => {
    owner[key] = own;
  };
}
