import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openChannel } from '../support/channel.ts';

const ADVICE =
  'The script no longer wins. If the order of the dice has changed, write it again with `npx tsx test/story/record.ts`';

test.each([
  ['starter', 'Forty miles of road, lit all at once'],
  ['assize', 'There is a floor in my kitchen'],
])('a script wins the %s in a channel with no referee', { timeout: 120_000 }, async (id, thanks) => {
  await using table = await openChannel();
  const posts = await table.play(readFileSync(new URL(`scripts/${id}.txt`, import.meta.url), 'utf8'));
  expect(posts.public.text.includes(thanks), ADVICE).toBe(true);
});
