import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Bot, startBot } from '../../src/bot/bot.ts';
import { serveHealth } from '../../src/cli/health.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { scratchStore } from '../store/fixtures.ts';
import { catalogue } from '../support/catalogue.ts';
import { openChannel } from '../support/channel.ts';

const ANY_PORT = { host: '127.0.0.1', port: 0 };
const WELL = { gateway: true, database: true };

async function serve(check: Bot['health']) {
  const server = await serveHealth(ANY_PORT, check);
  onTestFinished(server.close);
  return server.url;
}

describe('the health endpoint', () => {
  it('follows the gateway and the database down, and up again', async () => {
    let bot: Bot;
    await using table = await openChannel({ launch: async (to) => (bot = await startBot({ ...to, catalogue })) });
    const url = await serve(() => bot.health());
    const ask = () => fetch(url).then(async (response) => [response.status, await response.json()]);
    expect(await ask()).toEqual([200, { ok: true, ...WELL }]);

    const { connection } = await scratchStore(table.databaseUrl);
    await connection.executeScript('ALTER TABLE "Uptime" RENAME TO "Mislaid"');
    expect(await ask()).toEqual([503, { ok: false, gateway: true, database: false }]);
    await connection.executeScript('ALTER TABLE "Mislaid" RENAME TO "Uptime"');

    table.discord.gateway.drop({ resumable: true });
    const patience = { timeout: 30_000, interval: 20 };
    await expect.poll(ask, patience).toEqual([503, { ok: false, gateway: false, database: true }]);
    await expect.poll(ask, patience).toEqual([200, { ok: true, ...WELL }]);
  });

  it('serves nothing else, and says when its port is taken', async () => {
    const url = new URL(await serve(async () => WELL));
    expect((await fetch(url.origin)).status).toBe(404);
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
    await expect(serveHealth({ ...ANY_PORT, port: Number(url.port) }, async () => WELL)).rejects.toThrow('is taken');
  });
});

describe('the settings', () => {
  function read(settings: Record<string, string>) {
    const unset = { HEALTH_PORT: '', HEALTH_HOST: '', LIMIT_SCALE: '' };
    for (const [name, value] of Object.entries({ ...unset, ...settings })) vi.stubEnv(name, value);
    return readSettings();
  }
  afterEach(() => vi.unstubAllEnvs());

  it('serve health only when asked, and on loopback by default', () => {
    expect(read({}).health).toBeUndefined();
    expect(read({ HEALTH_PORT: '8080' }).health).toEqual({ host: '127.0.0.1', port: 8080 });
    expect(read({ HEALTH_PORT: '8080', HEALTH_HOST: '::1' }).health?.host).toBe('::1');
  });

  it('scale the limits, or lift them', () => {
    expect(['', '2', '0.001', 'off'].map((LIMIT_SCALE) => read({ LIMIT_SCALE }).limits?.queue)).toEqual([
      100,
      200,
      1,
      undefined,
    ]);
  });

  it.each(['HEALTH_PORT=web', 'HEALTH_PORT=70000', 'LIMIT_SCALE=0', 'LIMIT_SCALE=lots', 'LIMIT_SCALE=Infinity'])(
    'refuse %s',
    (line) => {
      const [name = '', value = ''] = line.split('=');
      expect(() => read({ [name]: value })).toThrow(`${name} must be a`);
    },
  );
});
