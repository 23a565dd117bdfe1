import { COMMANDS } from '../../commands/kit/registry.ts';
import type { Refusal } from '../crawl/refusal.ts';
import { InputError } from '../input-error.ts';
import { overLimit } from '../render/limits.ts';
import { md } from '../render/markdown.ts';
import type { Message, OptionValue } from '../render/message.ts';
import { refusal } from '../render/refusals/refusal.ts';
import { NewerFormat } from '../table/formats.ts';
import { isReferee, type Sitting } from '../table/sitting.ts';
import { tableView } from '../table/view.ts';
import type { Asked } from './invocation.ts';
import { OverLimit } from './limits/limiter.ts';

function isPlainValue(entry: [string, unknown]): entry is [string, OptionValue] {
  return typeof entry[1] !== 'object';
}

/** The rules' refusal, with how things stand and what to do instead. */
export function explainRefusal({ reason }: Refusal, asked: Asked, sitting?: Sitting): Message {
  // The buttons ask again with the same options, of which an altered id may hold any.
  const known = COMMANDS.get(asked.command)?.options ?? {};
  const given = Object.entries(asked.options).filter(([name]) => Object.hasOwn(known, name));
  const options = Object.fromEntries(given.filter(isPlainValue));
  const again = { ...asked, scene: sitting?.table.game.scene, options };
  return refusal(reason, { asked: again, byReferee: !!sitting && isReferee(sitting) }, sitting && tableView(sitting));
}

/** Any other reason to turn a command down. An error that is a fault of the bot's is thrown on. */
export function explainError(error: unknown): Message {
  if (error instanceof OverLimit) return overLimit(error.excess);
  if (error instanceof InputError) return { text: md`${error.message}`, tone: 'plain' };
  if (!(error instanceof NewerFormat)) throw error;
  const text = md`This game ${error.message}. It is untouched, and can go on once the bot is upgraded.`;
  return { text, tone: 'plain' };
}
