import { EventEmitter } from 'node:events';
import { Client, DiscordAPIError, REST } from 'discord.js';
import type { StandIn } from '../../../src/sandbox/discord/stand-in.ts';
import type { Launch } from '../../../src/sandbox/session.ts';

/** Swaps a method for one made from it, and gives the way to swap it back. */
export function wrap<Owner, Key extends keyof Owner>(owner: Owner, key: Key, make: (own: Owner[Key]) => Owner[Key]) {
  const own = owner[key];
  owner[key] = make(own);
  return () => {
    owner[key] = own;
  };
}

async function serve(discord: StandIn, { method, fullRoute, query, body }) {
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  const request = Object.assign(new EventEmitter(), { method, headers });
  const url = new URL(`${discord.apiUrl}/v10${fullRoute}?${query ?? ''}`);
  let [status, answer] = [0, undefined];
  const response = {
    writeHead(code: number) {
      status = code;
      return response;
    },
    end(json?: string) {
      answer = json && JSON.parse(json);
    },
  };
  const served = discord.rest.serve(request as never, url, response as never);
  if (body) request.emit('data', Buffer.from(JSON.stringify(body)));
  request.emit('end');
  await served;
  if (status >= 400) throw new DiscordAPIError(answer, answer.code, status, method, url.href, { body });
  return answer;
}

/**
 * Puts function calls in place of the sockets between the bot and the stand-in, which take most of a command's time.
 * It is the same bot, logged in to the same stand-in, and requests that carry files still go over loopback.
 */
export class ShortCut {
  #client: Client;

  /** The same launch, but noting the client that it logs in with. */
  watching(launch: Launch): Launch {
    return (connection) => {
      const note = (client: Client) => {
        this.#client = client;
      };
      const restore = wrap(
        Client.prototype,
        'login',
        (login) =>
          function (token) {
            note(this);
            return login.call(this, token);
          },
      );
      return launch(connection).finally(restore);
    };
  }

  /** Gives the way to put the sockets back. */
  connect(discord: StandIn): () => void {
    discord.deliver = (interaction) => {
      const gateway = this.#client.ws as unknown as { handlePacket(packet: object): void };
      const payload = JSON.parse(JSON.stringify(discord.interactions.payload(interaction)));
      gateway.handlePacket({ t: 'INTERACTION_CREATE', d: payload });
    };
    return wrap(
      REST.prototype,
      'request',
      (request) =>
        function (options) {
          const direct = this.options.api === discord.apiUrl && !options.files?.length;
          return direct ? serve(discord, options as never) : request.call(this, options);
        },
    );
  }
}
