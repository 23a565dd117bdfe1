/** The game's clock counts ten-second rounds. */
export const TURN = 60;
export const HOUR = 6 * TURN;
export const DAY = 24 * HOUR;
