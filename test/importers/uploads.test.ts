import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { importUpload } from '../../src/bot/uploads.ts';
import { catalogue } from '../support/catalogue.ts';

/** A server on loopback, with the paths that it has been asked for. */
async function serve(listener: RequestListener) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    listener(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

const upload = (origin: string, standIn?: string, size = 10) =>
  importUpload({ name: 'a.json', url: `${origin}/a.json`, size }, catalogue, standIn && `${standIn}/api`);

describe('an upload', () => {
  it('is not fetched from anywhere but Discord or its stand-in', async () => {
    const [standIn, other] = [await serve((_, out) => out.end()), await serve((_, out) => out.end())];
    await expect(upload(other.origin, standIn.origin)).rejects.toThrow('not a file uploaded to Discord');
    await expect(upload(other.origin)).rejects.toThrow('not a file uploaded to Discord');
    expect(other.asked).toEqual([]);
  });

  it('is not followed through a redirect', async () => {
    const other = await serve((_, out) => out.end());
    const { origin } = await serve((_, out) => out.writeHead(302, { location: other.origin }).end());
    await expect(upload(origin, origin)).rejects.toThrow('could not be fetched');
    expect(other.asked).toEqual([]);
  });

  it('that is said to be too large is not fetched', async () => {
    const { origin, asked } = await serve((_, out) => out.end());
    await expect(upload(origin, origin, 6 * 2 ** 20)).rejects.toThrow('larger than 5 MB');
    expect(asked).toEqual([]);
  });

  it('that proves too large is given up before its end', async () => {
    const { origin } = await serve((_, out) => out.write(Buffer.alloc(6 * 2 ** 20)));
    await expect(upload(origin, origin)).rejects.toThrow('larger than 5 MB');
  });
});
