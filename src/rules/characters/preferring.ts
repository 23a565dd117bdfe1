/** Narrows the options by each preference in turn, skipping any that would leave none. */
export function preferring<T>(options: readonly T[], ...preferences: ((option: T) => boolean)[]): readonly T[] {
  return preferences.reduce((left, preferred) => (left.some(preferred) ? left.filter(preferred) : left), options);
}
