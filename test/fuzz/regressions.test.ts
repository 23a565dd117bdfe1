import { describe, expect, it } from 'vitest';
import { verifyExport } from '../../src/bot/records/verify.ts';
import { fit } from '../../src/render/fit.ts';
import { md } from '../../src/render/markdown.ts';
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

  it('an option that a command does not have is not passed on to the buttons that ask again', async () => {
    const { messages } = await after({ press: '|drop|item=a|bogus=1' });
    const controls = JSON.stringify(messages.map(({ components }) => components));
    expect(controls).toContain('|drop|item=');
    expect(controls).not.toContain('bogus');
  });

  it('a level that is stocked by the command that brings it in replays to the same hash', async () => {
    await using venue = new Venue(await QuickStage.open(Number.POSITIVE_INFINITY));
    const room = await venue.room('Regressions');
    venue.readyParty = { classes: ['fighter'], level: 1 };
    // It takes a trap in one of the starter's three empty rooms.
    for (const seed of ['1', '2', '3', '4', '5', '6']) {
      await venue.make({ user: 'ana', slash: 'game start', options: { seed, referee: 'bot' } }, room);
      await venue.make({ user: 'ana', slash: 'game end', options: { confirm: true } }, room);
      const { messages } = await venue.make({ user: 'ana', slash: 'game export', options: {} }, room);
      expect(verifyExport(messages[0].attachments[0], catalogue)).toMatchObject({ sound: true });
    }
  });

  it('half a character is not repeated', async () => {
    expect((await after({ slash: 'say', options: { words: 'a\ud83d' } })).text).toContain('a\ufffd');
  });

  it('nor is one that an altered id carries into the buttons of a refusal', async () => {
    const { messages } = await after({ press: '|give|item=\ud83d|to=nobody' });
    expect(JSON.stringify(messages[0].components)).toContain('item=\ufffd');
  });

  it('no cut falls in the middle of a character', () => {
    const entries = [{ label: 'Dragons', value: `a${'🐉'.repeat(60)}` }];
    const [page] = fit({
      text: md`${'🐉'.slice(0, 1)}`,
      tone: 'plain',
      menus: [{ command: 'go', fills: 'where', placeholder: 'Go', entries }],
    });
    expect([page.text, page.menus[0].entries[0].value]).toEqual(['\ufffd', `a${'🐉'.repeat(49)}`]);
  });

  it.each([
    ['|roll', 'it is missing'],
    ['|away|days=x', 'it is the wrong kind of value'],
  ])('the control %s is refused in plain words', async (press, words) => {
    expect((await after({ press })).text).toContain(words);
  });
});
