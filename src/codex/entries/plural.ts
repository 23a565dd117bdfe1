import pluralize from 'pluralize';

/** Pluralises the noun that a name is built round: `Potions of Healing`, `Swords +1`, `Rats, Giant`. */
export function pluralOf(name: string): string {
  return name.replace(/^.+?(?= of | [(+−–-]|,|$)/i, (noun) =>
    /staff$/i.test(noun) ? noun.replace(/ff$/i, 'ves') : pluralize(noun),
  );
}
