import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openChannel } from '../support/channel.ts';

const LOYAL_HOUND = `# Loyal Hound

_1st-level arcane_ (Magic-user)

A whistle is answered from very far away.

\`\`\`rules
does:
  steps:
    - summon: { monster: normal-wolf, turns: 3 }
\`\`\`
`;

it('lets a spell dropped into CONTENT_DIR be learned and cast', async () => {
  const contentDir = await mkdtemp(join(tmpdir(), 'delvepost-'));
  onTestFinished(() => rm(contentDir, { recursive: true }));
  await mkdir(join(contentDir, 'spells'));
  await writeFile(join(contentDir, 'spells', 'loyal-hound.md'), LOYAL_HOUND);

  await using table = await openChannel({ contentDir });
  await table.play('gm: /game start seed:7', 'ana: [Join]', 'ana: [Magic-user]', 'ana: [Loyal Hound]');
  await table.play('ana: [Neutral]', 'ana: {name: Ilse}');
  const cast = await table.play('ana: /cast spell:loyal hound');
  expect(cast.public.text).toMatch(/Ilse casts \*loyal hound\*/i);
  expect((await table.play('restart', 'ana: /status')).text).toMatch(/wolf/i);
  expect((await table.play('ana: /cast spell:loyal hound')).public).toEqual([]);
});
