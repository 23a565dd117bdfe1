import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { openChannel } from '../support/channel.ts';
import { exported, verified } from './records-support.ts';
import { stored } from './support.ts';

/** One room, and a door that only this adventure's own key opens. */
const keyed = (title: string, metal: string) => `# ${title}

## Level 1

\`\`\`map
+---+---+---+
| @   1 D 2 |
+---+---+---+
\`\`\`

\`\`\`rules
wandering: { inSix: 0 }
\`\`\`

### 1. Porch

\`\`\`rules
doors:
  east: { gate: { has-item: odd-key, refusal: It wants its own key. } }
\`\`\`

### 2. Hall

## Items

### Odd key

It is made of ${metal}.

- **Kind:** gear
- **Weight:** 1
`;

const files = { 'mill.md': keyed('The Mill', 'brass'), 'tower.md': keyed('The Tower', 'iron') };

const AT_THE_MILL = `gm: /game start file:@mill.md seed:mill
  gm: /game settings decisions:anyone fight_hours:6
  ana: /join name:Ilse class:fighter
  ana: /orders tactic:shoot
  gm: /ref give "odd key"
  gm: /ref flag bell value:rung
  ana: /go dungeon`;

describe('the next adventure', () => {
  test("is the host's to choose, from town", async () => {
    await using table = await openChannel({ files });
    await table.play(AT_THE_MILL);
    expect((await table.play('gm: /game next starter')).text).toContain('only from town');
    expect((await table.play('ana: /go town', 'ana: /game next starter')).text).toContain('Only the one who started');
  });

  test('asks first, then keeps the party and its ways, and changes the seed', { timeout: 60_000 }, async () => {
    await using table = await openChannel({ files });
    await table.play(AT_THE_MILL, 'ana: /go town');
    const before = await stored(table);
    expect((await table.play('gm: /game next starter')).text).toContain('Leave **The Mill** for');
    expect(await stored(table)).toEqual(before);

    const opening = (await table.play('restart', 'gm: [Move on]')).public.text;
    const { game, seats, settings, standing } = await stored(table);
    expect(before).toMatchObject({ seats, settings, standing, game: { party: game.party } });
    expect(game).toMatchObject({ flags: [], explored: {} });
    expect(opening).toContain('New quest');
    expect(opening).toContain('The seed of **The Mill** was “mill”');
    expect(opening).toContain(createHash('sha256').update(game.dice.seed).digest('hex'));
    expect((await table.play('gm: [Move on]')).text).toContain('has moved on');
    expect((await table.play('restart', 'ana: /go dungeon', 'ana: /drop odd key')).text).toMatch(/odd key/i);
    expect(verified(await exported(table, 'gm')).sound).toBe(true);
  });

  test('does not let an old key fit a new lock', async () => {
    await using table = await openChannel({ files });
    await table.play(AT_THE_MILL, 'ana: /go town', 'gm: /game next file:@tower.md', 'gm: [Move on]');
    expect((await table.play('ana: /go dungeon', 'ana: /open door')).text).toContain('It wants its own key.');
    expect((await table.play('ana: /sheet')).text).toMatch(/odd key/i);
    expect(verified(await exported(table, 'gm')).sound).toBe(true);
  });

  test('warns that the same one again starts unexplored, and can be undone without its revealed seed', async () => {
    await using table = await openChannel({ files });
    await table.play(AT_THE_MILL, 'ana: /go town');
    const { explored } = (await stored(table)).game;
    expect((await table.play('gm: /game next file:@mill.md')).text).toContain('Begin it again, unexplored?');
    const undone = await table.play('gm: [Move on]', 'gm: /ref undo same_dice:true confirm:true');
    expect(undone.text).toContain('The dice will fall afresh');
    const { game } = await stored(table);
    expect(game.explored).toEqual(explored);
    expect(game.dice.seed).not.toContain('mill');
    expect(verified(await exported(table, 'gm')).sound).toBe(true);
  });
});
