import type { Character } from '../../rules/creature.ts';
import { fold } from '../../rules/names.ts';
import { foesThreaten } from '../battle/fight.ts';
import { foes } from '../battle/ranks.ts';
import type { Interaction } from '../dungeon/story.ts';
import { isPeaceful } from '../encounter/stance.ts';
import { here } from '../explore/whereabouts.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { Refusal } from '../refusal.ts';
import { canSee } from '../time/light.ts';
import { fire } from './answer.ts';
import { isMarked, isMet, MARK } from './progress.ts';
import { scriptOf } from './script.ts';

const FILLERS: ReadonlySet<string> = new Set('a an the to at on in of for with him her it them his its'.split(' '));
const NEGATIONS: ReadonlySet<string> = new Set('not dont never without'.split(' '));

function writtenHere(play: Play): readonly Interaction[] {
  const { position } = play.game;
  const script = scriptOf(play.setting);
  if (!script || !position) return script?.interactionsAt('town') ?? [];
  const { room } = here(play);
  return room ? script.interactionsAt({ level: position.level, room: room.key }) : [];
}

function isPossible(play: Play, interaction: Interaction): boolean {
  const { encounter, position } = play.game;
  if (encounter?.round || (position && !canSee(play))) return false;
  if (interaction.with === undefined) return !encounter || isPeaceful(encounter) || !foesThreaten(play);
  return foes(play).some((foe) => foe.template === interaction.with && canAct(play, foe));
}

function openToTry(play: Play): Interaction[] {
  return writtenHere(play).filter(
    (one) =>
      (one.repeats || !isMarked(play, MARK.did(one))) && isPossible(play, one) && (!!one.refusal || isMet(play, one)),
  );
}

/** Those that have a button. */
export function offeredInteractions(play: Play): Interaction[] {
  return openToTry(play).filter(({ hidden }) => !hidden);
}

/** How many words of the phrase there are, if all were typed. An ending may differ, as in “pulls”. */
function closeness(phrase: string, typed: readonly string[]): number {
  const words = fold(phrase).split(' ');
  const needed = words.filter((word) => !FILLERS.has(word));
  const isTyped = (word: string): boolean => typed.some((one) => [word, `${word}s`, `${word}es`].includes(one));
  const denied = typed.some((word) => NEGATIONS.has(word) && !words.includes(word));
  return !denied && needed.every(isTyped) ? needed.length : 0;
}

/** The interactions that a player's own words come closest to. More than one is a question for the player. */
export function interactionsMeant(play: Play, action: string): Interaction[] {
  const open = openToTry(play);
  const exact = open.filter(({ name }) => fold(name) === fold(action));
  if (exact.length > 0) return exact;
  const typed = fold(action).split(' ');
  const scores = open.map(({ name, phrases }) => Math.max(...[name, ...phrases].map((one) => closeness(one, typed))));
  const best = open.filter((_, index) => scores[index] === Math.max(1, ...scores));
  // A choice between them would name the hidden ones.
  const shown = best.filter(({ hidden }) => !hidden);
  return shown.length > 0 ? shown : best.slice(0, 1);
}

export function interact(play: Play, actor: Character, interaction: Interaction): void {
  const { name: action, refusal, speaker } = interaction;
  if (!isMet(play, interaction)) throw new Refusal({ code: 'gate', what: action, beat: refusal, speaker });
  play.tell({ type: 'interacted', who: named(actor), action });
  fire(play, interaction, MARK.did(interaction), actor);
}
