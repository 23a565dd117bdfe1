import { InputError } from '../../input-error.ts';
import { runCommand } from '../client/commands.ts';
import { useControl } from '../client/controls.ts';
import { submitForm } from '../client/forms.ts';
import type { Client } from '../client/resolver.ts';
import { HOUR } from '../discord/clock.ts';
import type { Session } from '../session.ts';
import type { PageReply, PageRequest } from './protocol.ts';
import { suggest } from './suggest.ts';

/** Does what the page asks for one user. Whatever it makes appear reaches the page in the next view. */
export async function carryOut(session: Session, client: Client, request: PageRequest): Promise<PageReply> {
  switch (request.kind) {
    case 'join':
      return {};
    case 'suggest':
      return { suggestions: await suggest(client, request.line) };
    case 'dismiss':
      session.discord.interactions.forms.delete(client.user);
      return {};
    case 'command':
      if (!request.line.startsWith('/')) throw new InputError('The bot reads only slash commands. Type / for a list.');
      await session.perform(runCommand(client, request.line));
      break;
    case 'control':
      await session.perform(useControl(client, request.messageId, request.customId, request.values));
      break;
    case 'submit':
      await session.perform(submitForm(client, request.answers));
      break;
    case 'wait':
      await session.wait(request.hours * HOUR);
  }
  return { faults: session.takeFaults().map(({ message }) => message) };
}
