import { type Choice, candidates } from '../crawl/choose.ts';
import { named } from '../crawl/named.ts';
import { characters } from '../crawl/party.ts';
import { Refusal } from '../crawl/refusal.ts';
import { ownerOf } from './presence.ts';
import { freshId, type Whisper } from './ruling-state.ts';
import { ownCharacter, requireReferee, type Sitting } from './sitting.ts';

/** For each player. They are in the snapshot, which must not grow with the age of the game. */
const WHISPERS_KEPT = 10;

export function say(sitting: Sitting, { words }: { words: string }): void {
  sitting.play.tell({ type: 'said', who: named(ownCharacter(sitting)), words });
}

export function narrate(sitting: Sitting, { words }: { words: string }): void {
  requireReferee(sitting);
  sitting.play.tell({ type: 'narrated', words });
}

/** Players, by the names of their characters. */
export function listeners({ table, play }: Sitting): Choice<string>[] {
  return characters(play).flatMap((character) => {
    const user = ownerOf(table, character);
    return user === undefined ? [] : { label: character.name, value: user };
  });
}

/** The event holds none of the words. */
export function whisperTo({ table, play, at }: Sitting, to: string, words: string): void {
  const { whispers = [] } = table;
  const id = freshId(at, whispers);
  const oldest = whispers.filter((earlier) => earlier.to === to).at(-WHISPERS_KEPT);
  table.whispers = [...whispers.filter((earlier) => earlier !== oldest), { id, to, words }];
  play.tell({ type: 'whispered', id, users: [to] });
}

export function whisper(sitting: Sitting, { to, words }: { to: string; words: string }): void {
  requireReferee(sitting);
  const choices = listeners(sitting);
  const [listener, rival] = candidates(to, choices);
  // The usual choice of buttons will not do, since a button has no room for the words.
  if (!listener || rival) throw new Refusal({ code: 'no-listener', names: choices.map(({ label }) => label) });
  whisperTo(sitting, listener.value, words);
}

export function readWhisper({ table, user }: Sitting, id: number): Whisper {
  const found = table.whispers?.find((kept) => kept.id === id);
  if (!found) throw new Refusal({ code: 'whisper-gone', kept: WHISPERS_KEPT });
  if (found.to !== user) throw new Refusal({ code: 'not-your-whisper' });
  return found;
}
