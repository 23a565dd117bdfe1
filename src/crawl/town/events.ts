export type TownEvent = { type: 'came-home'; town: string };
