import type { Named } from '../../named.ts';

export type EnchantmentEvent =
  | { type: 'won-over'; who: Named }
  | { type: 'turned-hostile'; who: Named }
  | { type: 'slipped-away'; who: Named }
  | { type: 'summoned'; name: string; plural: string; count: number }
  | { type: 'unsummoned'; who: Named }
  | { type: 'too-many-followers'; most: number }
  | { type: 'transformed'; who: Named; into: string }
  | { type: 'turns-on-friends'; who: Named }
  | { type: 'dithers'; who: Named }
  | { type: 'warded-off'; who: Named; attacker: Named }
  | { type: 'double-burst'; who: Named; attacker: Named; left: number }
  | { type: 'stopped-by-wall'; who: Named }
  | { type: 'crossed-wall'; who: Named }
  | { type: 'withstood-dispelling'; who: Named }
  | { type: 'brought-back'; who: Named }
  | { type: 'reborn'; who: Named; as: string; level?: number };
