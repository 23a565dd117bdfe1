function picture(colour: string, drawing: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="${colour}" d="M0 0h40v40H0z"/>${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** An arched door. */
export const BOT_AVATAR = picture(
  '#7a4a21',
  '<path fill="#f3d9a4" d="M12 31V17a8 8 0 0 1 16 0v14z"/><circle cx="24" cy="22" r="1.6" fill="#7a4a21"/>',
);

/** The user's initial, on a colour that comes from their name. */
export function avatarOf(name: string): string {
  const hue = Array.from(name).reduce((total, letter) => (total * 47 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  const initial = `&#${name.toUpperCase().codePointAt(0)};`;
  return picture(
    `hsl(${hue} 50% 42%)`,
    `<text x="20" y="27" fill="#fff" font-family="sans-serif" font-size="20" text-anchor="middle">${initial}</text>`,
  );
}
