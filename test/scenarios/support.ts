import { randomUUID } from 'node:crypto';
import { openStore } from '../../src/store/store.ts';
import { readSnapshot, type Table as Snapshot } from '../../src/table/state.ts';
import { must } from '../adventure/support.ts';
import type { Posts, Table } from '../support/channel.ts';

/** Three rooms in a row where nothing wanders: a gem in the first, and the other two unkeyed. */
export const VAULT = `# The Vault

## Level 1

\`\`\`map
+---+---+---+---+---+---+
| @   1 D 2   . D 3   . |
+---+---+---+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

### 1. Lobby

\`\`\`rules
treasure:
  items: [{ item: gem, value: 50 }]
\`\`\`

### 2. Gallery

### 3. Strongroom
`;

export const files = { 'vault.md': VAULT };

/** `gm` referees, and `ana` and `bo` stand in the lobby. */
export const IN_THE_VAULT = `gm: /game start file:@vault.md seed:1
  gm: /game settings decisions:anyone
  ana: /join name:Ilse class:fighter
  bo: /join name:Bram class:cleric
  ana: /go dungeon`;

/** The channel's game as the database has it, whatever the bot may think. */
export async function stored(table: Table) {
  const store = await openStore(table.databaseUrl);
  const game = must(await store.load(table.channel.id));
  await store.close();
  return { ...game, ...readSnapshot(game.snapshot) };
}

/** Sets a scene by changing the stored game. */
export async function arrange(table: Table, change: (snapshot: Snapshot) => void): Promise<void> {
  const game = await stored(table);
  const snapshot = readSnapshot(game.snapshot);
  change(snapshot);
  const store = await openStore(table.databaseUrl);
  const log = { userId: '', at: 0, command: '{}', events: '[]', engineVersion: '', contentVersion: '' };
  await store.commit({
    game,
    revision: game.revision,
    snapshot: JSON.stringify(snapshot),
    ended: false,
    deadline: game.deadline,
    log: { ...log, interactionId: randomUUID() },
    versions: [],
    posts: [],
  });
  await store.close();
}

/** So that a test can fight until something happens, whatever the dice do. */
export function makeHeroes(table: Table): Promise<void> {
  return arrange(table, ({ game }) => {
    for (const member of game.party) {
      member.hp = member.maxHp = 900;
      if (member.kind === 'character') Object.assign(member, { level: 7, scores: { ...member.scores, str: 18 } });
    }
  });
}

/** The buttons of the channel's newest post. */
export function offered(table: Table): string[] {
  return table.history.public.at(-1)?.buttons ?? [];
}

/** Takes turns until one brings a post that matches, and gives that turn's posts. */
export async function until(pattern: RegExp, turn: () => Promise<Posts>): Promise<Posts> {
  let posts = await turn();
  for (let turns = 1; !pattern.test(posts.text); turns++) {
    if (turns === 200) throw new Error(`Nothing matched ${pattern}. The last was:\n${posts.text}`);
    posts = await turn();
  }
  return posts;
}

/** The players attack whatever is in sight until nothing is. */
export async function clearTheRoom(table: Table, ...players: string[]): Promise<void> {
  const attack = () => offered(table).find((label) => label.startsWith('Attack'));
  for (let orders = 0; attack(); orders++) {
    if (orders === 200) throw new Error(`The fight does not end:\n${table.history.at(-1)?.text}`);
    await table.play(`${players[orders % players.length]}: [${attack()}]`);
  }
}
