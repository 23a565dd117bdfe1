import { isEmpty } from '../../rules/belongings.ts';
import { isDead } from '../../rules/creature.ts';
import { sum } from '../../rules/sum.ts';
import { placeState } from '../explore/whereabouts.ts';
import { livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { invalids, wantsSleep } from '../town/recovery.ts';
import { wants } from '../town/restock.ts';
import { treasureToSell, worthOf } from '../town/sell.ts';
import { entrances } from '../town/set-out.ts';
import { priceOf } from '../town/shop.ts';
import { inNeedOf, PAID_SERVICES } from '../town/temple.ts';

export interface TownView {
  description?: string;
  entrances: string[];
  /** What the party's gems and jewellery would fetch. */
  treasure: number;
  /** What a restock would cost, if one is needed. */
  restock?: number;
  rest?: 'healed' | 'night';
  temple: boolean;
  casters: boolean;
  /** Something has been put down here. */
  leftBehind: boolean;
}

export function townView(play: Play): TownView {
  const wanted = wants(play);
  const { floor } = placeState(play);
  return {
    description: play.setting.town.description,
    entrances: entrances(play).map(({ label }) => label),
    treasure: worthOf(play, treasureToSell(play)),
    restock: wanted.length > 0 ? sum(wanted, ({ ware }) => priceOf(ware, 1)) : undefined,
    rest: invalids(play).length > 0 ? 'healed' : wantsSleep(play) ? 'night' : undefined,
    temple: play.game.party.some(isDead) || PAID_SERVICES.some((service) => inNeedOf(play, service).length > 0),
    casters: livingCharacters(play).some(({ prepared }) => prepared.length > 0),
    leftBehind: !!floor && !isEmpty(floor),
  };
}
