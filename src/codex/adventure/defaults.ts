export const UNNAMED_TOWN = 'Town';
