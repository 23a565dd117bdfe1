import { describe, expect, it } from 'vitest';
import { adventureOf, faultsOf, must, roomOf } from '../adventure/support.ts';
import { keep, part } from './support.ts';

describe('a story in Markdown', () => {
  it('is kept apart from the room that it stands under', () => {
    const { levels, story, notes } = adventureOf(keep('', { room2: '#### Trigger: Boo\n\n> Heard.\n\nUnheard.' }));
    expect(roomOf(must(levels[0]), '2')).toMatchObject({ description: 'Banners.', notes: undefined });
    expect(notes).toBeUndefined();
    expect(story?.triggers).toMatchObject([
      { name: 'Boo', beat: 'Heard.', notes: 'Unheard.', when: { cue: { type: 'enter-room', room: '2' } } },
    ]);
  });

  const trigger = (rules: string) => part('Trigger: t', `when: enter-town, ${rules}`);
  it.each([
    [part('Trigger: t', 'repeats: true'), /Nothing sets this off/],
    [part('Trigger: t', 'when: { enter-rom: 2 }'), /no “enter-rom” here.*enter-room/],
    [part('Trigger: t', 'when: { enter-room: 2 }'), /Cannot tell which level/],
    [part('Trigger: t', 'when: { enter-room: { level: 1, room: 9 } }'), /Level 1 has no room 9/],
    [part('Trigger: t', 'when: { enter-dungeon: Moria }'), /no dungeon “Moria”.*The Keep/],
    [part('Trigger: t', 'when: { defeat: goblin, gain-item: idol }'), /exactly one cue/],
    [trigger('if: { has-item: idol, toll: true }'), /no “toll” here/],
    [trigger('then: [give-item: idle]'), /no item “idle”/],
    [trigger('then: [constructor]'), /no “constructor” here/],
    [trigger('then: [door: { level: 1, room: 3, which: north, open: true }]'), /Room 3 has no door “north”/],
    [trigger('then: [door: { level: 1, room: 3, which: east }]'), /what happens to the door/],
    [trigger('then: [pass-time: { days: 101 }]'), /100 days/],
    [trigger('then: [steps: [explode: 1]]'), /explode/],
    [trigger('') + trigger(''), /trigger at line \d+ has this name too/],
    [part('Action: Pull', ''), /has no place/],
    [Array.from({ length: 9 }, (_, n) => part(`Action: ${n}`, 'at: town')).join(''), /at most 8 buttons/],
    [part('Quest: q', ''), /needs an objective/],
    [part('Objective: o', 'when: enter-town'), /has no quest/],
    [part('Quest: q', '') + part('Objective: o', ''), /Nothing achieves this/],
  ])('names the fault in %j', (story, fault) => {
    expect(faultsOf(keep(story))).toEqual([expect.stringMatching(fault)]);
  });
});
