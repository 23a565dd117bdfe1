import { parseBody, Rejection } from '../errors.ts';
import { userPayload } from '../payloads.ts';
import type { Routes } from '../rest.ts';
import { commandsSchema } from '../schemas/commands.ts';
import { BOT, type World } from '../world.ts';

/** What a bot asks about itself: where the gateway is, whether it is in a server, and to register its commands. */
export function applicationRoutes(world: World, gatewayUrl: string): Routes {
  const checkOwn = (applicationId: string): void => {
    if (applicationId !== BOT.id) throw new Rejection('missingAccess');
  };
  const registered = (): object =>
    world.commands.map((command) => ({ ...command, application_id: BOT.id, version: command.id }));

  return {
    'GET /gateway/bot': () => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
    }),
    'GET /guilds/{guild_id}': (_, id) => {
      const guild = world.guilds.get(id);
      if (!guild || guild.absence === 'removed') throw new Rejection('unknownGuild');
      return { id, name: guild.name };
    },
    'GET /users/@me': () => userPayload(BOT),
    'GET /applications/{application_id}/commands': (_, applicationId) => {
      checkOwn(applicationId);
      return registered();
    },
    'PUT /applications/{application_id}/commands': ({ body }, applicationId) => {
      checkOwn(applicationId);
      world.commands = parseBody(commandsSchema, body).map((command) => ({
        ...command,
        id: world.commands.find(({ name }) => name === command.name)?.id ?? world.nextId(),
      }));
      return registered();
    },
  };
}
