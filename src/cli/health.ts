import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Health } from '../bot/health.ts';
import { InputError } from '../input-error.ts';

export interface HealthServer {
  url: string;
  close(): Promise<void>;
}

/** Answers `GET /health` with 200 when all is well, and otherwise 503. */
export async function serveHealth(
  { host, port }: { host: string; port: number },
  check: () => Promise<Health>,
): Promise<HealthServer> {
  // Requests that come together share one check, so a flood of them cannot crowd out play.
  let checking: Promise<Health> | undefined;
  const server = createServer(async ({ method, url = '' }, response) => {
    if (url.split('?')[0] !== '/health') return void response.writeHead(404).end();
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    checking ??= check().finally(() => {
      checking = undefined;
    });
    const { gateway, database } = await checking;
    const ok = gateway && database;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ok, gateway, database }));
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === 'EADDRINUSE' ? 'that port is taken' : `that address cannot be used (${code})`;
    throw new InputError(
      `Health cannot be served on port ${port} of ${host}: ${why}. See HEALTH_PORT and HEALTH_HOST.`,
    );
  });
  const { address, family, port: given } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${given}/health`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
