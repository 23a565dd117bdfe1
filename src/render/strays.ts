import { characters } from '../crawl/party.ts';
import { shortened } from '../rules/names.ts';
import type { Sitting } from '../table/sitting.ts';

/** Names a game that has lost its channel, and so the channel's name. It leaves room in a suggestion for a number. */
export function strayLabel({ table, play }: Sitting): string {
  const party = characters(play).map(({ name }) => name);
  const played = new Date(table.quiet.since).toISOString().slice(0, 10);
  const title = shortened(play.setting.title, 32);
  return `${title}, with ${shortened(party.join(', ') || 'no party', 28)} (played ${played})`;
}
