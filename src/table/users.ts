/** A Discord id has at least seventeen digits. The long tail of a fraction is not one. */
const DISCORD_ID = /(?<!\d\.?)\d{17,20}(?!\d)/g;

/**
 * An erased user's id is replaced by sixteen digits. No Discord id is so short, and digits fit wherever the id did, so
 * the log replays as before.
 */
const ALIAS = /^\d{16}$/;

/** Whatever may be a user's id, be it in a field of its own or in something that was typed. */
export function idsIn(text: string): string[] {
  return text.match(DISCORD_ID) ?? [];
}

export function aliasFrom(random: bigint): string {
  return String(10n ** 15n + (random % (9n * 10n ** 15n)));
}

export function isErased(user: string): boolean {
  return ALIAS.test(user);
}

export function holdsAlias(text: string): boolean {
  return /\d{16}/.test(text);
}
