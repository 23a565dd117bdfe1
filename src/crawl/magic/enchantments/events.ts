export type EnchantmentEvent = never;
