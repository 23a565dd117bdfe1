import { type Adventure, settingSchema } from '../crawl/dungeon/adventure.ts';
import { worldOf } from '../crawl/open-play.ts';
import { Refusal } from '../crawl/refusal.ts';
import { versionOf } from '../crawl/state/version.ts';
import { unfold } from '../crawl/story/unfold.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { PARTY, removeEffects } from '../rules/effects.ts';
import { withKeepsakes } from './keepsakes.ts';
import { mindTheAbsent, notePost } from './presence.ts';
import { reopen, reseed, revealSeeds } from './seeds.ts';
import type { Sitting } from './sitting.ts';
import { introduce, requireHost } from './start.ts';
import type { Table } from './state.ts';

export function requireReadyToMoveOn(sitting: Sitting): void {
  requireHost(sitting);
  const { position, encounter } = sitting.table.game;
  if (position || encounter) throw new Refusal({ code: 'next-from-town' });
}

/** Forgets all that belongs to the adventure, and not to the party. */
function leaveBehind(table: Table): void {
  const { game } = table;
  const { coins } = game.town;
  const going = new Set([PARTY, ...game.party.map(({ id }) => id)]);
  removeEffects(game.effects, ({ on, heldBy = on }) => !going.has(on) || !going.has(heldBy));
  Object.assign(game, { levels: {}, explored: {}, flags: [], story: undefined, cameFrom: undefined, ajar: undefined });
  Object.assign(game.town, { approached: undefined, coins: coins && { ...coins, heaps: {} } });
  Object.assign(table, { orders: {}, rulings: [], proposal: undefined, held: undefined, streak: undefined });
}

/** Carries the party from its town to that of another adventure. */
export function goToNext(sitting: Sitting, shipped: Catalogue, adventure: Adventure, { seed }: { seed: string }): void {
  requireReadyToMoveOn(sitting);
  const { table, user, at } = sitting;
  const { game } = table;
  const old = sitting.play.setting;
  leaveBehind(table);

  const next = settingSchema.parse(adventure);
  const baggage = [game.party, game.effects, game.town.lessons, Object.values(table.players)];
  const setting = { ...next, content: withKeepsakes(baggage, old.content, next.content, shipped) };
  const version = versionOf(setting);
  game.setting = version.hash;
  reopen(sitting, worldOf(shipped, setting, []));
  sitting.play.versions.push(version);
  for (const level of adventure.levels) sitting.play.revise(level);

  introduce(sitting);
  revealSeeds(sitting, old.title);
  reseed(sitting, seed, 'next');
  notePost(sitting);
  mindTheAbsent(sitting);
  unfold(sitting.play);
  game.scene++;
  table.lastChange = { by: user, at };
}
