import { rolling } from '../support/arena.ts';
import { lowest, repeating } from '../support/loaded-dice.ts';
import { type GameOptions, TestGame } from '../support/table.ts';

/** A row of rooms where nothing wanders, with a toll at the far end and stairs down from the first. */
export const GALLERIES = `# Galleries

## Level 1

\`\`\`map
+---+---+---+---+---+---+---+
| @  1> A 2 A 3 A 4 A 5 D 6 |
+---+---+---+---+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

### 5. Tollhouse

\`\`\`rules
doors:
  east:
    gate: { has-item: tin-key, toll: true }
\`\`\`

## Level 2

\`\`\`map
+---+---+
| <   1 |
+---+---+
\`\`\`

## Items

### Tin key

- **Kind:** Gear
`;

/** These users' fighters, each with 100 hit points, in the first room, with the default pace settings. */
export function party(users: string[], options: GameOptions = {}): TestGame {
  const game = new TestGame({ adventure: GALLERIES, pace: true, ...options });
  for (const user of users) game.join(user, 'fighter');
  game.arrange(({ table }) => {
    for (const member of table.game.party) member.hp = member.maxHp = 100;
  });
  game.do('gm', 'go', { where: 'dungeon' });
  return game;
}

/** The same in melee with an ogre, where every blow lands for as little as it can. */
export function battle(users: string[], hp = 500): TestGame {
  const game = party(users);
  Object.assign(game.dice, { combat: rolling(20), initiative: repeating(6, 1), morale: lowest });
  game.do('gm', 'spawn', { monster: 'ogre', distance: 5, stance: 'attacking' });
  return game.arrange(({ table }) => {
    for (const foe of table.game.encounter?.groups[0]?.members ?? []) foe.hp = foe.maxHp = hp;
  });
}

export function roomOf(game: TestGame): number | undefined {
  return game.state.position?.x;
}
