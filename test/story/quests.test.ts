import { describe, expect, it } from 'vitest';
import { journalView } from '../../src/crawl/story/journal.ts';
import { journal } from '../../src/render/journal.ts';
import type { TestGame } from '../support/table.ts';
import { gather, part, walk } from './support.ts';

const LEVER = part('Action: Pull the lever', 'phrases: [yank handle], then: [give-item: idol]', 'Clunk.');
const inHall = (room2: string) => {
  const game = gather('', { room2 });
  return { game, arrival: walk(game, 'dungeon', 'east') };
};
const journalOf = (game: TestGame, page?: number) => journal(journalView(game.view('ana').play), page);

describe('an action', () => {
  it('is a button in its own room, and works once, for whoever takes it', () => {
    const game = gather('', { room2: LEVER });
    expect(walk(game, 'dungeon').buttons).not.toContain('Pull the lever');
    expect(game.try('bo', 'interact', { action: 'Pull the lever' }).refusal).toMatchObject({ options: [] });
    expect(walk(game, 'east').buttons).toContain('Pull the lever');
    const pulled = game.do('bo', 'interact', { action: 'Pull the lever' });
    expect(pulled.text).toMatch(/Clunk.*Bo receives an idol/s);
    expect(pulled.buttons).not.toContain('Pull the lever');
  });

  it.each([
    ['pull lever', true],
    ['Ana grits her teeth and PULLS that lever', true],
    ['I yank on the handle', true],
    ['examine the lever', false],
    ["I don't pull the lever", false],
  ])('is found by “/do %s”: %s', (action, found) => {
    const result = inHall(LEVER).game.do('ana', 'do', { action });
    expect([result.all('beat').length, result.all('attempted').length]).toEqual(found ? [1, 0] : [0, 1]);
  });

  it('is never guessed at', () => {
    const { game } = inHall(LEVER + part('Action: Pull the chain', ''));
    expect(game.try('ana', 'do', { action: 'pull the lever or the chain' }).refusal).toMatchObject({
      code: 'ambiguous',
    });
  });

  it.each(['hidden: true', 'if: { has-item: idol }', 'with: goblin'])('leaves no trace with “%s”', (rules) => {
    const [secret, plain] = [inHall(part('Action: Say friend', rules, 'It opens.')), inHall('')];
    expect(secret.arrival).toMatchObject({ text: plain.arrival.text, buttons: plain.arrival.buttons });
    for (const type of ['interact', 'do'] as const) {
      const [one, other] = [secret, plain].map(({ game }) => game.try('ana', type, { action: 'say' }));
      expect([one?.text, one?.refusal]).toEqual([other?.text, other?.refusal]);
    }
    expect(journalOf(secret.game)).toEqual(journalOf(plain.game));
    expect(secret.game.do('ana', 'do', { action: 'say friend' }).all('beat')).toHaveLength(
      Number(rules === 'hidden: true'),
    );
  });

  it('with a refusal is always offered, and refuses like a gate', () => {
    const { game, arrival } = inHall(part('Action: Pray', 'if: { has-item: idol }, refusal: Nothing stirs.'));
    expect(arrival.buttons).toContain('Pray');
    expect(game.try('ana', 'interact', { action: 'Pray' }).refusal).toMatchObject({
      code: 'gate',
      beat: 'Nothing stirs.',
    });
  });

  it('in front of enemies is open only if it is meant for them, and outwitting them earns their experience', () => {
    const { game } = inHall(LEVER + part('Action: Say boo', 'with: goblin, then: [dismiss]'));
    const { buttons } = game.do('gm', 'spawn', { monster: 'goblin', count: 2 });
    expect(buttons).toContain('Say boo');
    expect(buttons).not.toContain('Pull the lever');
    expect(game.do('ana', 'interact', { action: 'Say boo' }).buttons).toContain('Pull the lever');
    expect(game.state.expedition.monsterXp).toBe(10);
  });
});

describe('a quest', () => {
  const quest = (rules = '') =>
    part(
      'Quest: The Idol',
      `when: { enter-level: 1 }, success: Well done., rewards: [give-xp: 50], ${rules}`,
      'Fetch it.',
    ) +
    part('Objective: Take it', 'when: { gain-item: idol }') +
    part(
      'Objective: Say the rite',
      'when: { flag-set: rite }, revealed: { enter-room: { level: 1, room: 2 } }',
      'Words are wanted.',
    ) +
    part('Objective: Find the crypt', 'when: { enter-level: 2 }, hidden: true, optional: true');
  const RITE = { key: 'rite', value: true };

  it('and each hidden objective are unknown until their time', () => {
    const game = gather(quest());
    expect(journalOf(game)).toEqual(journalOf(gather('')));
    const set = walk(game, 'dungeon').text + journalOf(game).text.source;
    expect(set).toMatch(/New quest: The Idol.*Fetch it.*☐ Take it/s);
    expect(set).not.toMatch(/rite|crypt|Words/);
    expect(walk(game, 'east').text).toMatch(/Words are wanted.*Say the rite/s);
    expect(walk(game, 'east', 'down').text).toContain('☑ **Find the crypt**');
    expect(journalOf(game).text.source).toContain('☐ Take it\n☐ Say the rite\n☑ Find the crypt');
  });

  it('counts only what is done once it is set, pays once, and wins the adventure', () => {
    const game = gather(quest('victory: true'));
    game.do('gm', 'flag', RITE);
    walk(game, 'dungeon');
    expect(game.do('ana', 'take').all('quest-completed')).toEqual([]);
    expect(game.do('gm', 'flag', RITE).text).toMatch(/Say the rite.*Quest complete.*Well done.*\+50.*won The Keep/s);
    expect(game.do('gm', 'flag', RITE).text).toBe('');
    expect(game.character('ana').xp).toBe(50);
  });

  it('may need only one objective', () => {
    const game = gather(quest('needs: any'));
    walk(game, 'dungeon');
    const taken = game.do('ana', 'take');
    expect([taken.all('quest-completed').length, taken.all('adventure-won').length]).toEqual([1, 0]);
  });
});

describe('the journal', () => {
  it('keeps a repeated beat once, and turns back eight entries at a time', () => {
    const beats = Array.from({ length: 10 }, (_, n) =>
      part(`Trigger: ${n}`, 'when: { flag-set: go }, repeats: true', `Beat ${n}`),
    );
    const game = gather(beats.join(''));
    for (const value of [1, 2]) game.do('gm', 'flag', { key: 'go', value });
    const pages = [1, 2, 9].map((page) =>
      journalOf(game, page)
        .text.source.match(/(?<=Beat )\d/g)
        ?.join(''),
    );
    expect(pages).toEqual(['23456789', '01', '01']);
  });
});
