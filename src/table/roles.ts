import { isLeftAlone } from '../crawl/encounter/parley.ts';
import type { Play } from '../crawl/play.ts';
import { lieHelpless } from '../crawl/time/helpless.ts';
import type { Character } from '../rules/creature.ts';
import { characterOf, ownCharacter, partyActor, requireCurrent, requireReferee, type Sitting } from './sitting.ts';

// Each of these turns one of the game's actions into a table command, by saying who may take it and when.

export type Handler<Options> = (sitting: Sitting, options: Options) => void;
type Action<Options> = (play: Play, actor: Character, options: Options) => void;

/** Any player may do it for everyone. */
export function forParty<Options>(action: Action<Options>): Handler<Options> {
  return (sitting, options) => {
    if (characterOf(sitting) && lieHelpless(sitting.play, sitting.table.referee !== undefined)) return;
    const actor = partyActor(sitting);
    requireCurrent(sitting);
    action(sitting.play, actor, options);
  };
}

/** The same, but not in the face of enemies. */
export function undisturbed<Options>(action: Action<Options>): Handler<Options> {
  return forParty((play, actor, options) => {
    if (isLeftAlone(play)) action(play, actor, options);
  });
}

/** A player's own business, which no change of scene makes stale. */
export function forSelf<Options>(action: Action<Options>): Handler<Options> {
  return (sitting, options) => action(sitting.play, ownCharacter(sitting), options);
}

export function forReferee<Options>(action: (play: Play, options: Options) => void): Handler<Options> {
  return (sitting, options) => {
    requireReferee(sitting);
    action(sitting.play, options);
  };
}
