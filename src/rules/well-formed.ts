/** Half a character is not valid text. It can come from a client, from an escape in YAML or from a careless cut. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

/** At most so many UTF-16 units, which never end in the middle of a character. */
export function cutTo(text: string, most: number): string {
  return wellFormed(text.length <= most ? text : text.slice(0, most).replace(/[\ud800-\udbff]$/, ''));
}
