import { z } from 'zod';
import { rolesPanel } from '../../src/render/roles.ts';
import { mayHost } from '../../src/table/start.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag, optional, user } from '../kit/options.ts';

const person = user('Who is to referee');

export const gameReferee = defineCommand({
  name: 'game referee',
  description: 'See who referees and hosts this game, or hand either role on',
  options: {
    // Picking the bot from the list of members is the natural way to ask for it.
    to: optional({ ...person, schema: z.literal('bot').or(person.schema) }),
    bot: flag('Let the bot referee alone'),
    host: optional(user('Who is to host')),
  },
  run({ to, bot, host }, context) {
    const options = to === 'bot' ? { bot: true, host } : { to, bot, host };
    if (to || bot || host) return { play: { type: 'hand-over', options } };
    const sitting = seated(context);
    return { show: rolesPanel(sitting.table, sitting.user, mayHost(sitting)) };
  },
});
