import { describe, expect, it } from 'vitest';
import { openChannel } from '../support/channel.ts';

const area = { id: 'a', cells: [[1, 0]], smell: 'musk' };
const level = { number: 1, width: 2, height: 1, entrance: [0, 0], areas: [area] };
const files = { 'download.txt': JSON.stringify({ name: 'Hole', dungeons: [{ id: 'hole', levels: [level] }] }) };

describe('uploading a foreign file', () => {
  it('tells the referee, and nobody else, what became of it', async () => {
    await using table = await openChannel({ files });
    const posts = await table.play('gm: /game start file:@download.txt');
    expect(posts.to('gm').text).toMatch(/Read as an osrlib adventure.*1 room.*Left out.*smell.*Warnings.*unreachable/s);
    expect(posts.public.text).toContain('Hole');
    expect(posts.public.text).not.toMatch(/Understood|smell|unreachable/);
  });

  it('tells nobody when the bot referees', async () => {
    await using table = await openChannel({ files });
    const posts = await table.play('gm: /game start file:@download.txt referee:bot');
    expect(posts.text).toContain('The game is open');
    expect(posts.text).not.toMatch(/Understood|smell|unreachable/);
  });
});
