import { describe, expect, it } from 'vitest';
import { characters } from '../../src/crawl/party.ts';
import type { Play } from '../../src/crawl/play.ts';
import { flameOf } from '../../src/crawl/time/light.ts';
import { reopen } from '../../src/forecast/player/playthrough.ts';
import { must } from '../adventure/support.ts';
import { campaign } from './campaigns.ts';
import { auditGoods } from './ledger.ts';
import { auditLight, auditTime } from './timekeeping.ts';

const game = campaign(0);
while (!reopen(game.saved, 'host').table.game.position) must(game.step());

const leader = (play: Play) => must(characters(play)[0]);

describe('the audits notice a change that no event tells of', () => {
  it.each([
    ['a gold piece', auditGoods, (play: Play) => leader(play).purse++],
    ['an item', auditGoods, (play: Play) => leader(play).items.pop()],
    ['a round', auditTime, (play: Play) => play.game.clock++],
    ['a longer flame', auditLight, (play: Play) => Object.assign(must(flameOf(play)), { until: 9999 })],
    ['a lost flame', auditLight, (play: Play) => play.game.effects.splice(0)],
  ])('%s', (_, audit, tamper) => {
    const [before, after] = [reopen(game.saved, 'host').play, reopen(game.saved, 'host').play];
    expect(audit(before, [], after)).toEqual([]);
    tamper(after);
    expect(audit(before, [], after)).not.toEqual([]);
  });
});
