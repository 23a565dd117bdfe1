import { describe, expect, it } from 'vitest';
import { verifyExport } from '../../src/bot/records/verify.ts';
import { catalogue } from '../support/catalogue.ts';
import type { Move } from './player/moves.ts';
import { QuickStage } from './stage/quick.ts';
import { Venue } from './stage/venue.ts';

/** The last answer to these moves, which Ana makes in a game that she referees, with a party in the dungeon. */
async function after(...moves: Partial<Move>[]) {
  await using venue = new Venue(await QuickStage.open(Number.POSITIVE_INFINITY));
  const room = await venue.room('Regressions');
  await venue.make({ user: 'ana', slash: 'look', options: {} }, room);
  let answer = await venue.make({ user: 'ana', press: '|quick-start', on: 0 }, room);
  for (const move of moves) {
    answer = await venue.make({ user: 'ana', options: {}, on: room.messages.length - 1, ...move } as Move, room);
    expect(answer.faults).toEqual([]);
  }
  return { ...answer, text: answer.messages.map(({ embeds }) => embeds[0].description).join('\n') };
}

describe('what the random player found', () => {
  it('a control whose scene is no number leaves the game fit to export', async () => {
    const { messages } = await after(
      { press: 'x|roll|dice=d6' },
      { press: '1.5|roll|dice=d6' },
      { slash: 'game export' },
    );
    expect(verifyExport(messages[0].attachments[0], catalogue).sound).toBe(true);
  });

  it('half a character is not repeated', async () => {
    expect((await after({ slash: 'say', options: { words: 'a\ud83d' } })).text).toContain('a\ufffd');
  });

  it.each([
    ['|roll', 'it is missing'],
    ['|away|days=x', 'it is the wrong kind of value'],
  ])('the control %s is refused in plain words', async (press, words) => {
    expect((await after({ press })).text).toContain(words);
  });
});
