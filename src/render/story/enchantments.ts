import type { EnchantmentEvent } from '../../crawl/magic/enchantments/events.ts';
import type { Narrators } from './narrators.ts';

export const enchantments: Narrators<EnchantmentEvent> = {};
