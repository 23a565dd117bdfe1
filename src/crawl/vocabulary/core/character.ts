import { recordSchema } from '../../../rules/characters/record.ts';
import { defineTrait } from '../../powers/define.ts';

/** The stat block is of someone with a class, who is met or hired as a character. */
export const character = defineTrait('character', recordSchema);
