import type { FormField, KeyReason } from '../../crawl/editing/events.ts';
import { list, type Markdown, md } from '../markdown.ts';
import type { Wordings } from './wording.ts';

const ADVICE: Record<FormField, Markdown> = {
  monsters: md`Write such as \`3 goblins, 1d4 giant rats\` or \`5 basic adventurers\`, with at most 200 of each.`,
  stance: md`Write attacking, hostile, uncertain, indifferent or friendly, or leave it empty to have it rolled.`,
  treasure: md`Give each find a line, such as \`locked iron chest: 200 gp, 2 gems worth 50\`, \`hidden: type C\` or \`unguarded\`. \`hoard\` is the lair treasure of the room's monsters.`,
  trap: md`Name one from \`/lookup stocking traps\`, or write your own, such as \`falling anvil: 2d6\`.`,
  special: md`Name one from \`/lookup stocking specials\`.`,
  needs: md`Write \`item rope\`, \`new item bronze key\`, \`toll gem\`, \`flag lever = true\` or \`effect invisible\`. Leave it empty for no gate.`,
};

export function unreadable({ field, typed, near }: Extract<KeyReason, { code: 'unreadable' }>): Markdown {
  const guess = near.length > 0 && md` Did you mean ${list(near, 'or')}?`;
  const problem = typed ? `“${typed}” cannot be read.` : 'Say what the gate needs.';
  return md`${problem}${guess}\n${ADVICE[field]}`;
}

export const keying: Wordings<KeyReason> = {
  unreadable: (reason) => ({ text: unreadable(reason), buttons: [] }),
  'room-visited': ({ key }) => ({
    text: md`The party has been in room ${key}, so its contents are settled. \`/ref spawn\` and \`/ref give\` bring in more, and \`/dungeon key\` can still change its text.`,
    buttons: [],
  }),
  'key-changed': () => ({ text: md`That part of the dungeon is no longer in the game.`, buttons: [] }),
  'levels-changed': () => ({
    text: md`The game's levels have changed since you were asked, so nothing was done. \`/dungeon import\` asks afresh.`,
    buttons: [],
  }),
  'too-many-levels': ({ most }) => ({
    text: md`A game holds at most ${most} levels, and that would make more.`,
    buttons: [],
  }),
};
