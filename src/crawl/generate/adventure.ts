import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { freshStream, pick } from '../../rules/dice/stream.ts';
import type { Adventure } from '../dungeon/adventure.ts';
import { levelId } from '../dungeon/conventions.ts';
import { generateLevel } from './level.ts';
import { rollTheme } from './theme.ts';

/** A town and a first level. The levels below are made as the party comes to them. */
export function randomAdventure(catalogue: Catalogue, seed: string): Adventure {
  const stream = freshStream(seed, 'adventure');
  const theme = rollTheme(catalogue, stream, []);
  const [title, town] = [pick(stream, theme.rows('title')), pick(stream, theme.rows('town'))];
  const { level, key } = generateLevel(catalogue, stream, {
    id: levelId(title.name, 1),
    dungeon: title.name,
    number: 1,
    theme,
    flights: [{ kind: 'out' }, { kind: 'down' }],
    isTaken: ({ id }) => catalogue.items.find(id) !== undefined,
  });
  return {
    title: title.name,
    introduction: title.text,
    town: { name: town.name, description: town.text },
    content: { items: [key] },
    levels: [level],
  };
}
