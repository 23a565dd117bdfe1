import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { until } from '../support/process.ts';
import { killRepeatedly, tally } from './kills.ts';
import { isPending, outcomeOf } from './party.ts';
import { Trial } from './trial.ts';

const KILLS = process.env.SOAK ? 200 : 4;
const SEED = process.env.SEED ?? 'crash';

// Together, since the last of them spends most of its time waiting.
describe.concurrent('the real process', () => {
  it(`loses and doubles nothing in ${KILLS} kills`, { timeout: 60_000 + KILLS * 20_000 }, async ({ expect }) => {
    await using trial = await Trial.open(SEED);
    await killRepeatedly(trial, KILLS, SEED);
    const { faults, games } = await trial.verdict();
    const counts = tally(trial, games);
    if (process.env.SOAK) console.table(counts);
    expect(faults).toEqual([]);
    const { keptButNeverAnswered, ...certain } = counts;
    for (const [what, count] of Object.entries(process.env.SOAK ? counts : certain)) {
      expect(count, what).toBeGreaterThan(0);
    }
  });

  it('drains when `npm start` is sent SIGTERM under load, and turns away those who come meanwhile', async ({
    expect,
  }) => {
    await using trial = await Trial.open(SEED);
    const { rest } = trial.discord;
    // Not in the checkout itself, which may hold a `.env`.
    for (const name of ['package.json', 'scripts']) await symlink(packagePath(name), join(trial.folder, name));
    const npm = await trial.startAndWait(['npm', 'start', '--no-update-notifier']);
    trial.play(1);
    const [party] = trial.parties;
    await until(() => party.underWay);

    // The drain lasts for as long as Discord holds this post.
    const release = rest.mishaps.add({ route: /POST \/channels/, body: /last words/, delayMs: Infinity });
    party.type('gm', '/ref narrate words:last words');
    await until(() => rest.requests.some(({ body }) => JSON.stringify(body)?.includes('last words')));
    const ended = npm.stop();
    await until(() => party.sent.some(({ interaction }) => outcomeOf(interaction) === 'turned away'));
    await trial.stopPlaying();
    const latecomer = party.type('ana', '/say words:Wait for me');
    await until(() => !isPending(latecomer));
    release();

    expect(await ended).toBe(0);
    expect(npm.output).not.toContain('Still busy');
    expect(latecomer.original).toMatchObject({
      viewer: latecomer.user,
      embeds: [{ description: 'The bot is restarting, so that was not done. Please try again in a minute.' }],
    });
    expect(party.sent.filter(({ interaction }) => !interaction.original || isPending(interaction))).toEqual([]);
    const drained = party.messages;
    expect(drained.at(-1).embeds[0].description).toContain('last words');
    expect((await trial.verdict()).faults).toEqual([]);
    expect(party.messages).toEqual(drained);
  });

  it('exits on SIGTERM even if Discord hangs, and posts what it owes at the next start', async ({ expect }) => {
    await using trial = await Trial.open(SEED);
    const { rest } = trial.discord;
    const bot = await trial.startAndWait();
    const party = trial.newParty();
    const release = rest.mishaps.add({ route: /POST \/channels/, delayMs: Infinity });
    party.move();
    await until(() => rest.requests.some(({ route }) => route.startsWith('/channels')));

    expect(await bot.stop()).toBe(0);
    expect(bot.output).toContain('Still busy after 8 seconds');
    expect(party.messages).toEqual([]);
    release();
    expect((await trial.verdict()).faults).toEqual([]);
    expect(party.messages).toHaveLength(1);
  });
});
