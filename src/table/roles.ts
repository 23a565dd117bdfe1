import { isLeftAlone } from '../crawl/encounter/parley.ts';
import type { Play } from '../crawl/play.ts';
import { lieHelpless } from '../crawl/time/helpless.ts';
import type { Character } from '../rules/creature.ts';
import { characterOf, ownCharacter, partyActor, requireCurrent, requireReferee, type Sitting } from './sitting.ts';

type Run<Options> = (sitting: Sitting, options: Options) => void;

/** How a table command is carried out. Its options are named as in the slash command. */
export interface Handler<Options> {
  run: Run<Options>;
  /** Players may give it while the game is paused. */
  whilePaused?: boolean;
  /** It concerns the people at the table, or is only talk, so undo neither counts it nor takes it back. */
  survivesUndo?: boolean;
}

/** By the command's type, which logs store and which therefore never changes. */
export type Handlers = Record<string, Handler<never>>;

// Each of these turns one of the game's actions into a table command, by saying who may take it and when.

type Action<Options> = (play: Play, actor: Character, options: Options) => void;

/** Any player may do it for everyone. */
export function forParty<Options>(action: Action<Options>): Run<Options> {
  return (sitting, options) => {
    if (characterOf(sitting) && lieHelpless(sitting.play, sitting.table.referee !== undefined)) return;
    const actor = partyActor(sitting);
    requireCurrent(sitting);
    action(sitting.play, actor, options);
  };
}

/** The same, but not in the face of enemies. */
export function undisturbed<Options>(action: Action<Options>): Run<Options> {
  return forParty((play, actor, options) => {
    if (isLeftAlone(play)) action(play, actor, options);
  });
}

/** A player's own business, which no change of scene makes stale. */
export function forSelf<Options>(action: Action<Options>): Run<Options> {
  return (sitting, options) => action(sitting.play, ownCharacter(sitting), options);
}

export function forReferee<Options>(action: (play: Play, options: Options) => void): Run<Options> {
  return (sitting, options) => {
    requireReferee(sitting);
    action(sitting.play, options);
  };
}
