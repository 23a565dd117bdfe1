import { describe, expect, it, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { Markdown } from '../../src/render/markdown.ts';
import { playNonsense, type Run, Tally } from './nonsense.ts';
import { wrap } from './stage/wrap.ts';

/** All that was said and stored in a run. */
async function transcript(run: Run): Promise<unknown[]> {
  const lines: unknown[] = [];
  const faults = await playNonsense({
    ...run,
    watch: (move, { messages, form, choices }, { game }) =>
      lines.push([move, messages.map(({ embeds, components }) => [embeds, components]), form, choices, game?.snapshot]),
  });
  expect(faults).toEqual([]);
  return lines;
}

describe('random commands', () => {
  it('are survived, in town, in the dungeon and in battle', async () => {
    const tally = new Tally();
    for (const seed of [1, 2, 3]) expect(await playNonsense({ seed, commands: 200 }, tally)).toEqual([]);
    for (const reached of ['in town', 'in a dungeon', 'in battle', 'refused', 'played', 'autocompletes'])
      expect(tally.of(reached), reached).toBeGreaterThan(0);
    expect(tally.of('games replayed')).toBeGreaterThanOrEqual(3);
  });

  it('are survived by the real client and database', async () => {
    expect(await playNonsense({ seed: 4, commands: 80, whole: true, restartEvery: 50 })).toEqual([]);
  });

  it('play the same when the bot forgets all but what is stored after every one', async () => {
    const run = { seed: 5, commands: 100 };
    expect(await transcript({ ...run, restartEvery: 1 })).toEqual(await transcript(run));
  });
});

describe('the random player notices', () => {
  const show = (source: string) => ({ show: { text: new Markdown(source), tone: 'plain' } });

  it.each([
    ['an exception', () => JSON.parse('{'), /logged an error: SyntaxError/],
    ['a message that Discord would reject', () => show(''), /Discord rejected/],
    ['text that is not escaped', () => show('Ilse says @everyone zq'), /mention is live/],
    ['an unwanted ping', () => ({ show: { ...show('Hello').show, pings: ['1'] }, publicly: true }), /pinged/],
  ])('%s', async (_, run, problem) => {
    onTestFinished(wrap(COMMANDS.get('join'), 'run', () => run as never));
    const faults = await playNonsense({ seed: 1, commands: 25 });
    expect(faults.map(({ problem }) => problem)).toContainEqual(expect.stringMatching(problem));
  });
});
