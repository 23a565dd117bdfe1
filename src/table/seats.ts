import { type Choice, choose } from '../crawl/choose.ts';
import { isOwnItem } from '../crawl/dungeon/adventure.ts';
import { leaveEncounter } from '../crawl/encounter/end.ts';
import { named } from '../crawl/named.ts';
import { characters, creatureChoices, everyone, livingCharacters } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { Refusal } from '../crawl/refusal.ts';
import { fallIn, unusedName } from '../crawl/roster.ts';
import { handOver, putDownLoot } from '../crawl/town/parting.ts';
import type { Stack } from '../rules/belongings.ts';
import type { Character } from '../rules/creature.ts';
import { removeEffects } from '../rules/effects.ts';
import type { Player } from './pace-state.ts';
import { charactersOf, ownerOf, playerOf } from './presence.ts';
import { isReferee, type Sitting } from './sitting.ts';
import { requireHost } from './start.ts';

function ownLiving({ table, play, user }: Sitting): Character[] {
  const own = charactersOf(table, user);
  return livingCharacters(play).filter(({ id }) => own.includes(id));
}

/** Refuses whoever may not take on another character. */
export function requireVacancy(sitting: Sitting): void {
  const { table, user } = sitting;
  const [first, ...more] = ownLiving(sitting);
  if (first && more.length + 1 >= table.settings.charactersEach)
    throw new Refusal({ code: 'already-seated', name: first.name });
  const { bench, removed } = table.players[user] ?? {};
  const known = user === table.host || isReferee(sitting) || table.seats[user]?.character || (bench && !removed);
  if (!table.settings.joining && !known) throw new Refusal({ code: 'joining-closed' });
}

/** Makes a character the one that the user's commands are for. Any other living one stays theirs. */
export function seat(sitting: Sitting, { id }: Character): void {
  const { table, user } = sitting;
  playerOf(sitting).others = ownLiving(sitting).flatMap((other) => (other.id === id ? [] : other.id));
  table.seats[user] = { ...table.seats[user], character: id };
}

/** A user's own characters, and those that anyone may take over: retainers, and companions whom nobody plays. */
export function playable(sitting: Sitting): Choice<Character>[] {
  const { table, play, user } = sitting;
  return creatureChoices(livingCharacters(play).filter((character) => (ownerOf(table, character) ?? user) === user));
}

export function playAs(sitting: Sitting, options: { character?: string }): void {
  const { table, play, user } = sitting;
  const character = choose({ what: 'character', option: 'character' }, options.character, playable(sitting));
  const own = ownerOf(table, character) === user;
  if (!own) requireVacancy(sitting);
  character.retainer = undefined;
  seat(sitting, character);
  play.tell({ type: 'now-plays', user, who: named(character) }, own ? 'actor' : 'everyone');
}

/** What the party may need, or has yet to share out: the adventure's own items, anything that a gate asks for, and loot. */
function belongsToParty(play: Play, { item, unscored }: Stack): boolean {
  if (unscored || isOwnItem(play.setting, item)) return true;
  // Something that any shop sells is never held back, or that would tell of a gate not yet found.
  if (play.catalogue.items.get(item).cost !== undefined) return false;
  return [...play.levels.values()].some(({ doors, stairs }) =>
    [...doors, ...stairs].some(({ gate }) => gate?.condition.type === 'has-item' && gate.condition.item === item),
  );
}

type Bench = NonNullable<Player['bench']>;

/** The bench's effects, as if no time had passed for them. */
function effectsAt(now: number, { effects, clock }: Bench): Bench['effects'] {
  return effects.map((effect) => ({ ...effect, until: effect.until && effect.until + now - clock }));
}

/** Those who left earlier are kept too, behind the latest. */
function benched(latest: Bench, earlier?: Bench): Bench | undefined {
  if (latest.members.length === 0) return earlier;
  if (!earlier) return latest;
  const { members, effects, clock } = latest;
  return { members: [...members, ...earlier.members], effects: [...effects, ...effectsAt(clock, earlier)], clock };
}

function unseat(sitting: Sitting, removed: boolean): void {
  const { table, play, user } = sitting;
  const { game } = table;
  if (!table.seats[user]?.character) throw new Refusal({ code: removed ? 'not-a-player' : 'not-seated' });
  const own = ownLiving(sitting);
  const hirelings = livingCharacters(play).filter(({ retainer }) => own.some(({ id }) => id === retainer?.employer));
  const members = [...own, ...hirelings];
  const heir = livingCharacters(play).find((other) => !members.includes(other));
  play.tell({ type: 'left', user, who: members.map(named), removed });
  for (const member of members)
    handOver(
      play,
      member,
      member.items.filter((stack) => belongsToParty(play, stack)),
      heir,
    );
  for (const member of members) putDownLoot(play, member);
  if (!heir) leaveEncounter(play);
  game.party = game.party.filter((member) => !members.some(({ id }) => id === member.id));
  const effects = removeEffects(game.effects, ({ on }) => members.some(({ id }) => id === on));
  const bench = benched({ members, effects, clock: game.clock }, playerOf(sitting).bench);
  Object.assign(playerOf(sitting), { others: [], bench, removed: removed || undefined });
  table.seats[user] = { ...table.seats[user], character: undefined };
  for (const { id } of members) delete table.orders[id];
}

export function leave(sitting: Sitting, _options: object): void {
  unseat(sitting, false);
}

export function remove(sitting: Sitting, { player }: { player: string }): void {
  requireHost(sitting);
  unseat({ ...sitting, user: player }, true);
}

/** Those who left come back as they were, with whatever ailed them no further on. Any beyond the player's share are companions. */
export function comeBack(sitting: Sitting, _options: object): void {
  const { table, play } = sitting;
  const player = playerOf(sitting);
  const { bench } = player;
  if (!bench) throw new Refusal({ code: 'not-seated' });
  requireVacancy(sitting);
  player.bench = player.removed = undefined;
  // A grip does not outlast the one who had hold.
  const present = [...everyone(play), ...bench.members].map(({ id }) => id);
  table.game.effects.push(
    ...effectsAt(table.game.clock, bench).filter(({ heldBy }) => !heldBy || present.includes(heldBy)),
  );
  for (const member of bench.members) {
    if (characters(play).some(({ name }) => name === member.name)) member.name = unusedName(play);
    fallIn(play, member);
    const hasRoom = ownLiving(sitting).length < table.settings.charactersEach;
    if (member.kind === 'character' && !member.retainer && hasRoom) seat(sitting, member);
  }
  play.tell({ type: 'returned', who: bench.members.map(named) });
}
