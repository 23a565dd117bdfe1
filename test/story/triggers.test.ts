import { describe, expect, it } from 'vitest';
import { highest } from '../support/loaded-dice.ts';
import type { Result } from '../support/table.ts';
import { gather, part, walk } from './support.ts';

const HALL = 'enter-room: { level: 1, room: 2 }';
const beats = (result: Result) => result.all('beat').map(({ beat }) => beat.text);
const onFlag = (then: string) => part('Trigger: t', `when: { flag-set: go }, then: [${then}]`);
const GO = { key: 'go', value: true };

describe('a trigger', () => {
  it('speaks once, after the room is described and before its monsters', () => {
    const room2 = `\`\`\`rules\nencounter: { monsters: goblin, stance: friendly }\n\`\`\`\n\n${part('Trigger: t', 'speaker: a ghost', 'Boo.')}`;
    const game = gather('', { room2 });
    expect(walk(game, 'dungeon', 'east').text).toMatch(/Banners.*\*\*A ghost:\*\* \*Boo\.\*.*goblin/s);
    expect(beats(walk(game, 'west', 'east'))).toEqual([]);
  });

  it('marks the dungeon, the level and the room in that order, and each again when it repeats', () => {
    const game = gather(
      part('Trigger: a', 'when: { enter-room: { level: 1, room: 1 } }', 'room') +
        part('Trigger: b', 'when: { enter-level: 1 }, repeats: true', 'level') +
        part('Trigger: c', 'when: { enter-dungeon: the keep }, repeats: true', 'dungeon') +
        part('Trigger: d', 'when: enter-town', 'town'),
    );
    expect(beats(walk(game, 'dungeon'))).toEqual(['dungeon', 'level', 'room']);
    expect(beats(walk(game, 'east', 'east', 'down', 'up'))).toEqual(['level']);
    expect(beats(walk(game, 'town'))).toEqual(['town']);
    expect(beats(walk(game, 'dungeon'))).toEqual(['dungeon', 'level']);
  });

  it('fires in a room that is only passed through, and stops the walk there', () => {
    const game = gather(
      part('Trigger: t', `when: { ${HALL} }, if: { flag-equals: go }, then: [spawn: goblin]`, 'Halt!'),
    );
    walk(game, 'dungeon', 'east', 'east');
    game.do('gm', 'flag', GO);
    expect(walk(game, 'town').text).toMatch(/Hall.*Halt!.*goblin/s);
    expect(game.state.position).toMatchObject({ x: 2 });
  });

  it('that shows nothing leaves the walk exactly as it would have been', () => {
    const silent = part('Trigger: t', `when: { ${HALL} }, repeats: true, then: [set-flag: seen]`);
    const [wired, plain] = [gather(silent), gather('')];
    for (const where of ['dungeon', 'east', 'east', 'town']) {
      const { text, buttons } = walk(plain, where);
      expect(walk(wired, where)).toMatchObject({ text, buttons });
    }
    expect(wired.state.flags).toEqual([{ key: 'seen', value: true }]);
  });

  it('notices an item however it is gained, but not when it changes hands', () => {
    const game = gather(part('Trigger: t', 'when: { gain-item: idol }, repeats: true', 'Cold.'));
    walk(game, 'dungeon');
    expect(game.do('ana', 'take').text).toMatch(/takes an idol.*Cold/s);
    expect(beats(game.do('ana', 'give', { item: 'idol', to: 'Bo' }))).toEqual([]);
    expect(beats(game.do('gm', 'grant', { item: 'idol' }))).toEqual(['Cold.']);
  });

  it('waits for the fighting to stop before counting a defeat', () => {
    const game = gather(part('Trigger: t', 'when: { defeat: goblin }, repeats: true', 'Silence.'));
    walk(game, 'dungeon');
    game.do('gm', 'spawn', { monster: 'goblin', count: 2, stance: 'attacking' });
    expect(beats(game.do('gm', 'damage', { amount: '50', target: 'goblin 1' }))).toEqual([]);
    expect(beats(game.do('gm', 'damage', { amount: '50', target: 'goblin 2' }))).toEqual(['Silence.']);
  });

  it('tells flag values apart strictly, and fires on every setting', () => {
    const game = gather(part('Trigger: t', 'when: { flag-set: { key: go, value: 1 } }, repeats: true', 'One.'));
    const fired = [true, '1', 1, 1].map((value) => beats(game.do('gm', 'flag', { key: 'go', value })).length);
    expect(fired).toEqual([0, 0, 1, 1]);
  });

  it('needs all of its conditions and none of its exceptions, and is not spent by failing them', () => {
    const rules = 'when: { flag-set: go }, if: [has-item: idol, effect-active: blind], unless: { flag-equals: no }';
    const game = gather(part('Trigger: t', rules, 'Now.'));
    game.do('gm', 'grant', { item: 'idol' });
    expect(beats(game.do('gm', 'flag', GO))).toEqual([]);
    game.do('gm', 'condition', { condition: 'blind' });
    game.do('gm', 'flag', { key: 'no', value: true });
    expect(beats(game.do('gm', 'flag', GO))).toEqual([]);
    game.do('gm', 'flag', { key: 'no', value: false });
    expect(beats(game.do('gm', 'flag', GO))).toEqual(['Now.']);
  });

  it('keeps its name and its notes from the players', () => {
    const game = gather(
      `#### Trigger: Ambush\n\n> Hm.\n\nThe duke did it.\n\n\`\`\`rules\nwhen: { flag-set: go }\n\`\`\``,
    );
    const { text, told } = game.do('gm', 'flag', GO);
    expect(text).not.toMatch(/Ambush|duke/);
    expect(told).toContainEqual({ to: 'referee', event: { type: 'fired', name: 'Ambush', notes: 'The duke did it.' } });
  });
});

describe('a cascade', () => {
  it('answers one cue in the order of the file, before the cues that this causes', () => {
    const game = gather(
      part('Trigger: c', 'when: { flag-set: next }', 'third') +
        part('Trigger: a', 'when: { flag-set: go }, then: [set-flag: next]', 'first') +
        part('Trigger: b', 'when: { flag-set: go }', 'second'),
    );
    expect(beats(game.do('gm', 'flag', GO))).toEqual(['first', 'second', 'third']);
  });

  it.each([
    'when: { flag-set: go }, then: [set-flag: go, set-flag: go]',
    'when: { gain-item: idol }, then: [give-item: idol]',
    `when: { ${HALL} }, then: [move: { level: 1, room: 2 }]`,
  ])('is stopped after 50 triggers: %s', (rules) => {
    const start = onFlag('give-item: idol, move: { level: 1, room: 2 }');
    const result = gather(start + part('Trigger: loop', `${rules}, repeats: true`, 'Again.')).do('gm', 'flag', GO);
    expect(beats(result).length).toBeGreaterThan(20);
    expect(beats(result).length).toBeLessThan(50);
    expect(result.all('cascade-stopped')).toHaveLength(1);
    expect(result.all('cue')).toEqual([]);
  });
});

describe('a consequence can', () => {
  it('give to the first or to each, and take what there is', () => {
    const game = gather(
      onFlag(
        'give-item: { item: idol, count: 2, to: each }, take-item: { item: idol, count: 3 }, give-coins: { pp: 2 }, give-xp: 100',
      ),
    );
    const party = () => ['ana', 'bo'].map((user) => game.character(user));
    const purses = party().map(({ purse }) => purse);
    expect(game.do('gm', 'flag', GO).text).toContain('200 as a reward');
    expect(party().map(({ items }) => items.find(({ item }) => item === 'idol')?.count)).toEqual([undefined, 1]);
    expect(party().map(({ purse }, index) => purse - (purses[index] ?? 0))).toEqual([10, 0]);
    expect(party().map(({ xp }) => xp)).toEqual([100, 100]);
  });

  it('open a locked door far away, without a word', () => {
    const game = gather(onFlag('door: { level: 1, room: 3, which: east, open: true }'));
    walk(game, 'dungeon');
    expect(game.do('gm', 'flag', GO).text).toBe('');
    walk(game, 'east', 'east', 'east');
    expect(game.state.position).toMatchObject({ x: 4 });
  });

  it('bring on monsters and rivals, at their distance and in their mood', () => {
    const game = gather(
      onFlag(
        'spawn: { monsters: { monster: orc, count: 1d4 }, npcParty: { kind: basic, count: 2 }, distance: 30, stance: friendly }',
      ),
    );
    game.do('gm', 'flag', GO);
    expect(game.state.encounter).toMatchObject({
      stance: 'friendly',
      groups: [{ distance: 30 }, { members: { length: 2 } }],
    });
  });

  it('move the party, pass time and run steps', () => {
    const game = gather(
      onFlag('move: { level: 2, room: 1 }, pass-time: { turns: 2 }, steps: [condition: { kind: sworn }]'),
    );
    game.do('gm', 'flag', GO);
    expect(game.state).toMatchObject({ position: { level: 'the-keep-2' }, clock: 120 });
    expect(game.effectsOn(game.character('bo'))).toContain('sworn');
  });

  it('kill the party, and then nothing more follows', () => {
    const game = gather(onFlag('steps: [damage: 10d6], give-item: idol, spawn: orc'));
    walk(game, 'dungeon');
    game.dice.combat = highest;
    expect(game.do('gm', 'flag', GO).told.at(-1)?.event.type).toBe('wiped-out');
  });
});
