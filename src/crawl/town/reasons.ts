export type TownReason = { code: 'not-in-town' };
