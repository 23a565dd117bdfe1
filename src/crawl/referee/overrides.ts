import { addStack } from '../../rules/belongings.ts';
import { toId } from '../../rules/names.ts';
import { TURN } from '../../rules/time.ts';
import { makeStack } from '../../rules/treasure/magic-items.ts';
import { foes } from '../battle/ranks.ts';
import { choose, entryChoices } from '../choose.ts';
import type { FlagValue } from '../dungeon/gate.ts';
import type { Stance } from '../dungeon/level.ts';
import { bringOn } from '../encounter/meet.ts';
import { MOST_FOES, muster, rollDistance } from '../encounter/muster.ts';
import { named } from '../named.ts';
import { characters, creatureChoices, everyone } from '../party.ts';
import type { Play } from '../play.ts';
import { afflict, relieve } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { thingOf } from '../things/thing.ts';

const MOST_FLAGS = 500;

export function requireParty(play: Play): void {
  if (characters(play).length === 0) throw new Refusal({ code: 'no-party' });
}

export function spawn(
  play: Play,
  options: { monster: string; count?: number; distance?: number; stance?: Stance },
): void {
  const { count = 1, stance } = options;
  const { id } = choose(
    { what: 'monster', option: 'monster' },
    options.monster,
    entryChoices(play.catalogue.monsters.all),
  );
  requireParty(play);
  if (foes(play).length + count > MOST_FOES) throw new Refusal({ code: 'limit', of: 'foes', most: MOST_FOES });
  const groups = muster(play, { monsters: [{ monster: id, count }] }, options.distance ?? rollDistance(play));
  bringOn(play, groups, stance);
}

export function grant(play: Play, options: { item: string; to?: string; count?: number }): void {
  const { catalogue } = play;
  const { id } = choose({ what: 'item', option: 'item' }, options.item, entryChoices(catalogue.items.all));
  requireParty(play);
  const choices = creatureChoices(characters(play));
  const receiver = choose(
    { what: 'character', option: 'to' },
    options.to,
    options.to === undefined ? choices.slice(0, 1) : choices,
  );
  // A gift is no mystery: the referee has just named it.
  const { unidentified: _, ...stack } = makeStack(catalogue, play.dice.stream('treasure'), id, options.count ?? 1);
  play.tell({ type: 'granted', who: named(receiver), thing: thingOf(catalogue, stack) });
  addStack(receiver.items, stack);
}

export function setFlag(play: Play, { key, value }: { key: string; value: FlagValue }): void {
  const { game } = play;
  game.flags = [...game.flags.filter((flag) => flag.key !== key), { key, value }];
  if (game.flags.length > MOST_FLAGS) throw new Refusal({ code: 'limit', of: 'flags', most: MOST_FLAGS });
  play.tell({ type: 'flag-set', key, value }, 'referee');
}

export function setCondition(
  play: Play,
  options: { condition: string; target?: string; turns?: number; remove?: boolean },
): void {
  const { target, turns, remove } = options;
  requireParty(play);
  const choices = creatureChoices(everyone(play));
  const bearer = choose(
    { what: 'creature', option: 'target' },
    target,
    target === undefined ? choices.slice(0, 1) : choices,
  );
  const kind = toId(options.condition) || options.condition;
  if (!remove) afflict(play, bearer, { kind, until: turns && play.game.clock + turns * TURN });
  else if (!relieve(play, bearer, kind)) play.tell({ type: 'unaffected', who: named(bearer) }, 'referee');
}
