/** A bare level of rooms 30' by 20', keyed from 1 in rows. Doors join each row, and the first room of each to the next. */
export function warren({ across = 6, down = 5, depth = 1, title = 'The Warren' } = {}): string {
  const row = (each: (column: number) => string): string =>
    Array.from({ length: across }, (_, column) => each(column)).join('');
  const wall = (door: boolean): string =>
    `+${row((column) => (door && column === 0 ? '-D-+---+---+' : '---+---+---+'))}`;
  const lines = [wall(false)];
  for (let y = 0; y < down; y++) {
    const label = (x: number): string =>
      String(y * across + x + 1)
        .padEnd(2)
        .padStart(3);
    lines.push(
      `|${row((x) => ` ${x + y === 0 ? '@' : '.'}  ${label(x)}  . ${x < across - 1 ? 'D' : '|'}`)}`,
      `+${row(() => '           +')}`,
      `|${row(() => ' .   .   . |')}`,
      wall(y < down - 1),
    );
  }
  const fenced = (kind: string, text: string): string => `\`\`\`${kind}\n${text}\n\`\`\``;
  return [
    `# ${title}`,
    `## Level ${depth}`,
    fenced('map', lines.join('\n')),
    fenced('rules', 'wandering: { inSix: 0 }'),
    '',
  ].join('\n\n');
}
