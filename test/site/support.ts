import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { entry, monster, rules, spell } from '../codex/support.ts';

/** A referee's folder. Every secret in it has the word “vampire-secret”. */
export const CAMPAIGN = {
  'index.md': `# The Hill Roads\n\nForty miles of lamps, and every one is out. Start in [Wickham](lore/places/Wickham%20Town.md).\n`,
  'lore/places/Wickham Town.md': `# Wickham

A market town under Beacon Hill, which smells of tallow and wet sheep.

![The town from the hill](../../pictures/town.svg)

- **Ruler:** [Reeve Ottoline](../people/ottoline.md)
- **People:** About 600

## The Guttered Candle

The only inn. They talk of a [troll](troll.md), and of a [bog wolf](../../monsters/bog-wolf.md#howl).

> Mind the step, and mind your purse.

| Fare | Price |
| --- | ---: |
| Mutton | 2 sp |
| vampire-secret (referee only) | 1 gp |

## Referee only

The innkeeper is a vampire-secret. ![](../../pictures/lair.png)

## The market

Candles, chiefly. See [the map](../../pictures/map.png).
`,
  'lore/people/ottoline.md': `# Reeve Ottoline\n\nShe keeps the keys of [Wickham](<../places/Wickham Town.md#the-market>).\n\n**Secret:** vampire-secret\n`,
  'monsters/bog-wolf.md': monster({}, `## Howl\n\nHeard for miles.\n\n${rules('referee: vampire-secret')}`),
  'monsters/count.md': `---\nreferee-only: true\n---\n${entry('Count vampire-secret', { 'Armour class': '2', 'Hit dice': '37', Attacks: 'None' })}`,
  'spells/magic-missile.md': spell('Magic Missile', '*1st-level evocation* (Sorcerer,Wizard)'),
  'referee/plot.md': '# The plot\n\nvampire-secret\n',
  'adventures/crypt.md': '# The crypt\n\nvampire-secret\n',
  'pictures/town.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 24" width="900"><script>document.title="ran"</script><path d="M0 0h60v24H0z" fill="#35506b"/><path d="M0 24 20 6l14 12 9-7 17 13z" fill="#1d2b22"/></svg>',
  'pictures/map.png': 'a map',
  'pictures/lair.png': 'vampire-secret',
  'pictures/unused.png': 'vampire-secret',
};

export const HOSTILE = `# Hostile <img src=x.png onerror="document.title='ran'">

<script>document.title = 'ran'</script>

<a href="javascript:document.title='ran'" onclick="document.title='ran'">one</a>
[two](javascript:document.title='ran') [three](JaVa&#x53;cript:alert(1)) [four](data:text/html,ran)

<iframe srcdoc="<script>parent.document.title='ran'</script>"></iframe>
<svg onload="document.title='ran'"></svg><style>body { display: none }</style>
<meta http-equiv="refresh" content="0;url=elsewhere.html"><form action="elsewhere.html"></form>

<details><summary>Harmless</summary>Markup <b>stays</b>.</details>
`;

/** Every file beneath a folder, by its path. */
export function filesIn(root: string): Record<string, string> {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((item) => item.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

export function placeOf({ file, line }: { file: string; line: number }) {
  return `${basename(file)}:${line}`;
}
