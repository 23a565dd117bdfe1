import { pick, type Stream } from '../../src/rules/dice/stream.ts';

export interface GridPlan {
  rooms: number;
  columns: number;
  /** The depth of each level, from the top. Stairs join each to the next. */
  depths: readonly number[];
}

const ROOM = ['+---+---+', '| .   . |', '+       +', '| .   . |', '+---+---+'];
const [ACROSS, DOWN] = [12, 4];
const DOORS = [...'DDDA:'];
const SHORTCUTS = [...'DS---'];

/** Rows of rooms joined by short passages. The first of each row opens on the next row, and others may. */
function drawLevel({ rooms, columns }: GridPlan, stream: Stream, entrance: string, exit: string): string {
  const lines: string[] = [];
  const draw = (x: number, y: number, ...texts: string[]): void => {
    for (const [below, text] of texts.entries()) {
      const line = (lines[y + below] ?? '').padEnd(x);
      lines[y + below] = line.slice(0, x) + text + line.slice(x + text.length);
    }
  };
  for (let room = 0; room < rooms; room++) {
    const [x, y] = [(room % columns) * ACROSS, Math.floor(room / columns) * DOWN];
    draw(x, y, ...ROOM);
    draw(x + 1, y + 1, String(room + 1).padEnd(3));
    if (x > 0) draw(x - 4, y, '+---+', `${pick(stream, DOORS)} . :`, '+---+');
    if (y > 0) draw(x + 2, y, pick(stream, x === 0 ? DOORS : SHORTCUTS));
    if (room === 0 || room === rooms - 1) draw(x + 6, y + 3, room === 0 ? entrance : exit);
  }
  return lines.join('\n');
}

/** An adventure in Markdown that is only maps, and so stocks itself. */
export function gridDungeon(plan: GridPlan, stream: Stream): string {
  const levels = plan.depths.map((depth, index) => {
    const map = drawLevel(plan, stream, index === 0 ? '@' : '<', index < plan.depths.length - 1 ? '>' : '.');
    return `## Level ${depth}\n\n\`\`\`map\n${map}\n\`\`\`\n`;
  });
  return ['# The Grid\n', ...levels].join('\n');
}
