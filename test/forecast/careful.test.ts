import { describe, expect, it } from 'vitest';
import { Playthrough } from '../../src/forecast/player/playthrough.ts';
import { adventureOf } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';

const company = { ana: 'fighter', bo: 'fighter', cy: 'fighter', di: 'fighter' };

const rules = (yaml: string) => `\`\`\`rules\n${yaml}\n\`\`\``;
const BARE = rules('stocked: { contents: empty }');

/** A hall with a room on either side. The party tries the east one first. */
function expeditions(count: number, east: string, west = BARE) {
  const adventure = adventureOf(
    [
      '# Three rooms',
      '## Level 1',
      '```map\n+---+---+---+---+\n| 3 A @   1 A 2 |\n+---+---+---+---+\n```',
      rules('wandering: { inSix: 0 }'),
      ...['### 1. Hall', BARE, '### 2. East', east, '### 3. West', west],
    ].join('\n\n'),
  );
  const game = new Playthrough(catalogue, adventure, { company, seed: '1', ruleset: {} });
  const told: string[] = [];
  for (let commands = 0; game.expeditions < count; commands++) {
    expect(commands).toBeLessThan(300);
    told.push(...(game.step()?.sitting.play.told.map(({ event }) => event.type) ?? []));
  }
  return (type: string) => told.filter((one) => one === type).length;
}

const guarded = (monster: string) =>
  rules(`encounter: { monsters: [${monster}], stance: indifferent }\ntreasure: { coins: { gp: 100 } }`);

describe('the automatic player', () => {
  it('fights a kobold for its treasure, but not a troll', () => {
    expect(expeditions(1, guarded('kobold'))('took')).toBeGreaterThan(0);
    const times = expeditions(3, guarded('troll'));
    expect(times('met')).toBeGreaterThan(0);
    expect(times('attack')).toBe(0);
  });

  it('does not go back to what it cannot hurt', () => {
    const times = expeditions(3, rules('encounter: { monsters: [gargoyle], stance: uncertain }'));
    expect([times('met'), times('attack')]).toEqual([1, 0]);
  });

  it('comes back to an action that was refused once it has something new', () => {
    const lock = rules('if: { has-item: crowbar }\nrefusal: It will not budge.');
    const gift = rules('then: [give-item: crowbar]');
    const times = expeditions(
      1,
      `${BARE}\n\n#### Action: Lift the slab\n\n${lock}`,
      `${BARE}\n\n#### Action: Rummage\n\n${gift}`,
    );
    expect(times('interacted')).toBe(2);
  });
});
