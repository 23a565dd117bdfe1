import { creatureChoices } from '../../src/crawl/party.ts';
import { retainersOf } from '../../src/crawl/town/dealings.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { nameOf, type Option, optional } from './options.ts';

/** An option that names one of the user's own retainers. */
export function retainerOption(description: string): Option<string | undefined> {
  return optional(nameOf(description, (sitting) => creatureChoices(retainersOf(sitting.play, ownCharacter(sitting)))));
}
