import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** The network between a bot and a test's PostgreSQL database, with a plug to pull. */
export async function relayTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let plugged = true;
  let lastWords: string | undefined;

  function unplug() {
    plugged = false;
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (!plugged) return void near.destroy();
    const far = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
    near.on('data', (sent) => {
      if (!lastWords || !sent.includes(lastWords)) return;
      lastWords = undefined;
      far.unpipe(near).once('data', unplug).resume();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href,
    unplug,
    /** The server gets this statement and acts on it, but its answer is lost. */
    unplugAfter(statement: string) {
      lastWords = statement;
    },
    plugIn() {
      plugged = true;
    },
    [Symbol.dispose]() {
      unplug();
      server.close();
    },
  };
}
