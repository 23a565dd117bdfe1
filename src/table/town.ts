import { rest } from '../crawl/time/rest.ts';
import { undisturbed } from './roles.ts';

export const TOWN_HANDLERS = {
  rest: undisturbed(rest),
};
