import { settle } from '../crawl/battle/fight.ts';
import { foeChoices } from '../crawl/battle/give-order.ts';
import { choose } from '../crawl/choose.ts';
import { checkWipe } from '../crawl/encounter/end.ts';
import { orderFeat, powerChoices, spellChoices, usableChoices } from '../crawl/magic/choose-feat.ts';
import { type Feat, vainAttempt } from '../crawl/magic/feats.ts';
import { identify } from '../crawl/magic/identify.ts';
import { featName, perform } from '../crawl/magic/perform.ts';
import { decipher } from '../crawl/magic/try-item.ts';
import { named } from '../crawl/named.ts';
import { everyone } from '../crawl/party.ts';
import { Refusal } from '../crawl/refusal.ts';
import { stackChoices } from '../crawl/things/labels.ts';
import { wear } from '../crawl/things/pack.ts';
import { thingOf } from '../crawl/things/thing.ts';
import { advanceClock } from '../crawl/time/clock.ts';
import { baseOf } from '../rules/characters/gear.ts';
import type { Character } from '../rules/creature.ts';
import { attack, giveOrder } from './rounds.ts';
import { ownCharacter, requireCurrent, type Sitting } from './sitting.ts';

interface Aiming {
  target?: string;
  choice?: string;
}

/** In a fight, or to start one, a feat is an order for the round. Otherwise it is done at once, and takes a round. */
function bringToBear(sitting: Sitting, user: Character, feat: Feat, aiming: Aiming): void {
  const { play, table } = sitting;
  if (feat.usages.length === 0 && !table.referee) {
    if (!feat.stack?.unidentified) throw new Refusal({ code: 'needs-referee', name: feat.name });
    identify(play, feat.stack);
    return;
  }
  const order = orderFeat(play, user, feat, aiming);
  const usage = feat.usages[order.usage];
  const hostile = usage?.aim === 'foe' && !usage.peaceful && table.game.encounter;
  if (hostile || table.game.encounter?.round) {
    const hasAim = !feat.stack?.unidentified || aiming.target !== undefined;
    const target = everyone(play).find(({ id }) => hasAim && id === order.target && id !== user.id);
    const using = featName(play, feat);
    play.tell({
      type: 'ordered',
      who: named(user),
      order: 'feat',
      kind: feat.kind,
      using,
      target: target && named(target),
    });
    giveOrder(sitting, () => order);
    return;
  }
  requireCurrent(sitting);
  perform(play, user, order);
  advanceClock(play, 1);
  if (table.game.encounter) settle(play, table.game.encounter);
  else checkWipe(play);
}

export function cast(sitting: Sitting, { spell, ...aiming }: Aiming & { spell?: string }): void {
  const caster = ownCharacter(sitting);
  const choices = spellChoices(sitting.play, caster);
  if (choices.length === 0) throw new Refusal({ code: 'no-spell-ready', name: caster.name });
  const spells = choices.filter(({ value }) => value.kind === 'spell');
  const meant = spell === undefined && spells.length > 0 ? spells : choices;
  bringToBear(sitting, caster, choose({ what: 'spell', option: 'spell' }, spell, meant), aiming);
}

export function use(sitting: Sitting, { item, power, ...aiming }: Aiming & { item?: string; power?: string }): void {
  const { play } = sitting;
  const user = ownCharacter(sitting);
  const carried = item === undefined ? usableChoices(play, user) : stackChoices(play.catalogue, user.items);
  if (carried.length === 0) throw new Refusal({ code: 'nothing-to-use', name: user.name });
  const stack = choose({ what: 'item', option: 'item' }, item, carried);
  const powers = powerChoices(play, user, stack);
  const [first] = powers;
  if (stack.unidentified && stack.spells) decipher(play, user, stack);
  else if (first && stack.unidentified) bringToBear(sitting, user, first.value, aiming);
  else if (first) bringToBear(sitting, user, choose({ what: 'power', option: 'power' }, power, powers), aiming);
  else if (baseOf(play.catalogue, stack).damage && foeChoices(play).length > 0)
    attack(sitting, { ...aiming, weapon: item });
  else if (!stack.equipped && ['ring', 'wonder'].includes(baseOf(play.catalogue, stack).kind)) wear(play, user, stack);
  else if (stack.unidentified) bringToBear(sitting, user, vainAttempt(stack), aiming);
  else throw new Refusal({ code: 'no-use', name: thingOf(play.catalogue, stack).name });
}
