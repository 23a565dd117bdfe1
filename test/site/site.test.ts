import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildSite } from '../../src/codex/site/build.ts';
import { folderOf } from '../codex/support.ts';
import { CAMPAIGN, filesIn } from './support.ts';

describe('a campaign’s site', () => {
  it('is whole, and keeps no secret from an earlier build that had them', async () => {
    const content = folderOf(CAMPAIGN);
    const out = join(content, 'site');
    await buildSite(out, { content, adventures: true, refereeOnly: true });
    expect(filesIn(out)['lore/referee/plot.html']).toContain('vampire-secret');
    expect(filesIn(out)['adventures/starter.html']).toContain('A troll swam up');

    const stages = new Set<string>();
    const report = await buildSite(out, { content, progress: (stage) => stages.add(stage) });
    expect(report).toMatchObject({ faults: [], attachments: 1, withheld: { pages: 3, passages: 3 } });
    expect([...stages]).toEqual(['Reading', 'Laying out', 'Writing']);
    const site = filesIn(out);
    const telling = /vampire-secret|A troll swam up|The Last Shift|perRound|37 HD/;
    expect(Object.keys(site).filter((url) => telling.test(site[url] ?? ''))).toEqual([]);

    const broken = Object.entries(site).flatMap(([url, html]) =>
      [...(url.endsWith('.html') ? html.matchAll(/ (?:href|src)="(?!data:)([^"#]*)#?([^"]*)"/g) : [])]
        .filter(([, path, id]) => {
          const target = site[path ? posix.join(posix.dirname(url), decodeURI(path)) : url];
          return target === undefined || (id && !target.includes(`id="${decodeURIComponent(id)}"`));
        })
        .map(([link]) => url + link),
    );
    expect(broken).toEqual([]);

    const under = (url: string, id: string) => site[url]?.split('<h2').find((group) => group.startsWith(` id="${id}"`));
    expect(under('monsters/by/hit-dice.html', '6-hd')).toContain('troll.html');
    expect(under('monsters/by/hit-dice.html', '3-hd')).toContain('bog-wolf.html');
    expect(under('monsters/by/kind.html', 'undead')).toContain('ghoul.html');
    expect(under('items/by/kind.html', 'weapon')).toContain('/sword.html');
    expect(under('spells/by/level.html', 'level-3')).toContain('fire-ball.html');
    expect(under('spells/by/class/elf.html', 'level-1')).toContain('sleep.html');
    expect(under('spells/by/class/wizard.html', 'level-1')).toContain('magic-missile-2.html');
    expect(site['spells/by/class/cleric.html']).not.toContain('sleep.html');
  });

  it('is not built round its own content, or from a folder that is not there', async () => {
    const out = folderOf({ 'notes/a.md': '# A' });
    await expect(buildSite(out, { content: join(out, 'notes') })).rejects.toThrow('holds the content');
    await expect(buildSite(out, { content: join(out, 'nots') })).rejects.toThrow('There is no folder');
  });
});
