export const HANDS_HANDLERS = {};
