import { describe, expect, it } from 'vitest';
import { type Evidence, judge } from './judge.ts';

/** Two remarks with a button and a whisper between them, and one that the bot died before it heard. */
function soundGame(): Evidence {
  return {
    commands: [
      { id: 'a', line: '/say aloud1', outcome: 'acknowledged' },
      { id: 'b', line: '[Search]', outcome: 'acknowledged' },
      { id: 'c', line: '/ref whisper hush2', outcome: 'acknowledged' },
      { id: 'd', line: '/say aloud3', outcome: 'open' },
      { id: 'e', line: '/say aloud4', outcome: 'open' },
    ],
    log: [
      { interactionId: 'a', command: 'say aloud1' },
      { interactionId: 'b', command: 'search' },
      { interactionId: 'c', command: 'whisper hush2' },
      { interactionId: 'd', command: 'say aloud3' },
    ],
    channel: ['Ana: aloud1', 'Nothing is found.', 'The referee whispers.', 'Ana: aloud3'].map((text, index) => ({
      number: index + 1,
      text,
      looksPrivate: false,
    })),
    lastPost: 4,
  };
}

describe('the judge of the kill test', () => {
  it('lets an unanswered command be either kept or dropped', () => {
    expect(judge(soundGame())).toEqual([]);
  });

  it.each<[string, (game: Evidence) => unknown]>([
    ['post #2 never reached the channel', ({ channel }) => channel.splice(1, 1)],
    ['post #4 never reached the channel', ({ channel }) => channel.pop()],
    ['post #2 is in the channel twice', ({ channel }) => channel.splice(1, 0, channel[1])],
    ['post #3 is out of order', ({ channel }) => channel.splice(1, 2, channel[2], channel[1])],
    ['post #4 was shown but not kept', (game) => game.lastPost--],
    ['aloud1 is in the channel twice', ({ channel }) => channel.push({ ...channel[0], number: undefined })],
    ['[Search] was acknowledged but not kept', ({ log }) => log.splice(1, 1)],
    ['hush2 was applied twice', ({ log }) => log.push({ ...log[2], interactionId: 'f' })],
    [
      '/say aloud3 was turned away but applied',
      ({ commands }) => Object.assign(commands[3], { outcome: 'turned away' }),
    ],
    ['private output is in the channel: hush2', ({ channel }) => channel.push({ text: 'hush2', looksPrivate: false })],
    ['private output is in the channel: Done.', ({ channel }) => channel.push({ text: 'Done.', looksPrivate: true })],
  ])('notices that %s', (fault, spoil) => {
    const game = soundGame();
    spoil(game);
    expect(judge(game)).toContain(fault);
  });
});
