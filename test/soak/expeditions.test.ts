import { afterAll, describe, expect, it } from 'vitest';
import { reopen } from '../../src/forecast/player/playthrough.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { campaign, season } from './campaigns.ts';
import { auditGoods } from './ledger.ts';
import { Manners } from './manners.ts';
import { auditPosts } from './posts.ts';
import { auditLight, auditTime } from './timekeeping.ts';
import { auditWaits } from './waits.ts';

const [CAMPAIGNS, EXPEDITIONS] = process.env.SOAK ? [50, 4] : [4, 2];
/** `SOAK_FROM=50 npm run soak` plays the next fifty. */
const FIRST = Number(process.env.SOAK_FROM ?? 0);
const MOST_COMMANDS_EACH = 1000;

const tally = new Map<string, number>();

async function play(number: number): Promise<void> {
  const game = campaign(number);
  const manners = new Manners(game, freshStream(`soak ${number}`, 'manners'));
  for (let count = 1; game.expeditions < EXPEDITIONS; count++) {
    expect(count, 'the party never comes home').toBeLessThan(MOST_COMMANDS_EACH * (game.expeditions + 1));
    const step = manners.step();
    if (!step) return expect.fail(`Before command ${count}, all that the player tried was refused.`);
    // The game is read back from its snapshot, so that what the snapshot drops counts as lost.
    const [before, after] = [reopen(step.from, 'host').play, reopen(game.saved, 'host').play];
    const events = step.sitting.play.told.map(({ event }) => event);
    const faults = [
      ...[auditGoods, auditTime, auditLight].flatMap((audit) => audit(before, events, after)),
      ...auditWaits(step),
      ...(await auditPosts(game, step, count)),
    ];
    const told = events.map(({ type }) => type);
    expect(faults, `command ${count}, ${JSON.stringify(step.move)}, which told of ${told.join(' ')}`).toEqual([]);
    if (step.move.command.type === 'join') season(game, step.move.user);
    for (const type of ['command', ...told]) tally.set(type, (tally.get(type) ?? 0) + 1);
  }
}

describe(`${CAMPAIGNS * EXPEDITIONS} expeditions by the automatic player`, () => {
  it.each(Array.from({ length: CAMPAIGNS }, (_, index) => FIRST + index))(
    'campaign %i adds up, with no dead end',
    play,
  );

  it('saw the party explore, fight, loot and come home', () => {
    expect([...tally.keys()]).toEqual(expect.arrayContaining(['opened', 'lit', 'victory', 'took', 'came-home']));
  });

  it('saw its players propose, object, go away and miss deadlines', () => {
    const manners = ['proposed', 'voted', 'proposal-dropped', 'went-away', 'came-back', 'reminder'];
    expect([...tally.keys()]).toEqual(expect.arrayContaining(manners));
  });

  afterAll(() => {
    if (process.env.SOAK) console.log([...tally].map(([type, count]) => `${type} ${count}`).join(', '));
  });
});
