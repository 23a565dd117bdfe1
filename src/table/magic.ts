import { foesThreaten, settle } from '../crawl/battle/fight.ts';
import { foeChoices, orderAttack } from '../crawl/battle/give-order.ts';
import { askWhich, choose } from '../crawl/choose.ts';
import { checkWipe } from '../crawl/encounter/end.ts';
import { takeStance } from '../crawl/encounter/meet.ts';
import { type Aiming, hasTarget, orderFeat, powerChoices, usableChoices } from '../crawl/magic/choose-feat.ts';
import type { Feat } from '../crawl/magic/feat.ts';
import { vainAttempt } from '../crawl/magic/feats.ts';
import { identify } from '../crawl/magic/identify.ts';
import { featName, perform } from '../crawl/magic/perform.ts';
import { decipher } from '../crawl/magic/try-item.ts';
import { named } from '../crawl/named.ts';
import { ableCharacters, everyone } from '../crawl/party.ts';
import type { Play } from '../crawl/play.ts';
import { Refusal } from '../crawl/refusal.ts';
import { wear } from '../crawl/things/pack.ts';
import { thingOf } from '../crawl/things/thing.ts';
import { advanceClock } from '../crawl/time/clock.ts';
import { conditionsOn } from '../crawl/views/encounter-view.ts';
import { baseOf } from '../rules/characters/gear.ts';
import { preferring } from '../rules/characters/preferring.ts';
import type { Character } from '../rules/creature.ts';
import { castables, nothingToCast, usables } from './casters.ts';
import { giveOrder } from './rounds.ts';
import { ownCharacter, requireCurrent, type Sitting } from './sitting.ts';

const SPELL = { what: 'spell', option: 'spell' };
const ITEM = { what: 'item', option: 'item' };

/** A known remedy is not spent on someone who looks well, unless they are named. */
function requireNeed(play: Play, feat: Feat, target: string | undefined): void {
  const patient = play.game.party.find(({ id }) => id === target);
  if (feat.kind !== 'item' || feat.stack?.unidentified || !patient) return;
  if (patient.hp < patient.maxHp || conditionsOn(play, patient).length > 0) return;
  throw new Refusal({ code: 'unhurt', name: patient.name });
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
    giveOrder(sitting, () => order, user);
    return;
  }
  requireCurrent(sitting);
  if (usage?.aim === 'patient' && aiming.target === undefined) requireNeed(play, feat, order.target);
  perform(play, user, order);
  advanceClock(play, 1);
  const { encounter } = table.game;
  if (!encounter) checkWipe(play);
  else if (!settle(play, encounter) && encounter.stance === 'hostile' && foesThreaten(play)) {
    // That was the round which the hostile allow before they attack.
    takeStance(play, encounter, 'attacking');
    table.game.scene++;
  }
}

export function cast(sitting: Sitting, { spell, ...aiming }: Aiming & { spell?: string }): void {
  const choices = castables(sitting);
  if (choices.length === 0) throw nothingToCast(sitting);
  if (aiming.ask && spell === undefined) {
    requireCurrent(sitting);
    askWhich(
      SPELL,
      preferring(choices, ({ value }) => hasTarget(sitting.play, value.caster, value.feat)),
    );
  }
  const own = ownCharacter(sitting);
  const likeliest = preferring(
    choices,
    ({ value }) => value.caster === own,
    ({ value }) => value.feat.kind === 'spell',
  );
  const { caster, feat } =
    spell === undefined ? choose(SPELL, spell, likeliest) : choose({ ...SPELL, what: 'ready spell' }, spell, choices);
  bringToBear(sitting, caster, feat, aiming);
}

export function use(sitting: Sitting, { item, power, ...aiming }: Aiming & { item?: string; power?: string }): void {
  const { play } = sitting;
  const own = ownCharacter(sitting);
  const carried = usables(sitting, item);
  if (carried.length === 0) {
    const others = ableCharacters(play).flatMap((other) => (usableChoices(play, other).length > 0 ? other.name : []));
    throw new Refusal({ code: 'nothing-to-use', name: own.name, others });
  }
  if (aiming.ask && item === undefined) {
    requireCurrent(sitting);
    askWhich(ITEM, carried);
  }
  const likeliest = item === undefined ? preferring(carried, ({ value }) => value.user === own) : carried;
  const { user, stack, label } = choose(ITEM, item, likeliest);
  const powers = powerChoices(play, user, stack);
  const [first] = powers;
  if (stack.unidentified && stack.spells) decipher(play, user, stack);
  else if (first && stack.unidentified) bringToBear(sitting, user, first.value, aiming);
  else if (first) bringToBear(sitting, user, choose({ what: 'power', option: 'power' }, power, powers), aiming);
  else if (baseOf(play.catalogue, stack).damage && foeChoices(play).length > 0)
    giveOrder(sitting, () => orderAttack(play, user, { ...aiming, weapon: user === own ? item : label }), user);
  else if (!stack.equipped && ['ring', 'wonder'].includes(baseOf(play.catalogue, stack).kind)) wear(play, user, stack);
  else if (stack.unidentified) bringToBear(sitting, user, vainAttempt(stack), aiming);
  else throw new Refusal({ code: 'no-use', name: thingOf(play.catalogue, stack).name });
}
