import { addHoard } from '../../../rules/belongings.ts';
import type { Creature } from '../../../rules/creature.ts';
import { removeEffects } from '../../../rules/effects.ts';
import { groupOf } from '../../battle/ranks.ts';
import { groupAt } from '../../encounter/muster.ts';
import { scoreFoes, strip } from '../../encounter/spoils.ts';
import { floorHere } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { MELEE } from '../../state/encounter.ts';

/** Monsters on one side that magic keeps there. A round's post could not tell of many more. */
export const MOST_FOLLOWERS = 30;

const DEVOTED = { loyalty: 12, fee: 0, share: 0 };

export function roomForFollowers(play: Play, leader: Creature): number {
  const side = groupOf(play, leader) ? [] : play.game.party;
  return Math.max(0, MOST_FOLLOWERS - side.filter(({ kind }) => kind === 'monster').length);
}

/** The lists are replaced rather than cut, since a round or the clock may be going through them. */
function leaveSide(play: Play, creature: Creature): void {
  const group = groupOf(play, creature);
  const stays = (member: Creature): boolean => member !== creature;
  if (group) group.members = group.members.filter(stays);
  else play.game.party = play.game.party.filter(stays);
}

/** Followers go in front, where they can fight. */
export function joinParty(play: Play, followers: readonly Creature[]): void {
  play.game.party = [...followers, ...play.game.party];
}

/** A foe changes sides, which beats it as surely as killing it would. */
export function winOver(play: Play, foe: Creature, leader: Creature): void {
  const { encounter } = play.game;
  if (encounter) {
    scoreFoes(play, encounter, [foe]);
    // The effects on those who are listed there end with the encounter.
    encounter.scored = encounter.scored.filter((id) => id !== foe.id);
  }
  leaveSide(play, foe);
  if (foe.kind === 'character') foe.retainer = { employer: leader.id, ...DEVOTED };
  joinParty(play, [foe]);
  play.tell({ type: 'won-over', who: named(foe) });
}

/** Takes a creature out of the game, with all that was on it. A corpse leaves its pack behind. */
export function depart(play: Play, creature: Creature): void {
  if (creature.kind === 'character' && creature.hp === 0) addHoard(floorHere(play), strip(creature));
  leaveSide(play, creature);
  removeEffects(play.game.effects, ({ on, heldBy }) => on === creature.id || heldBy === creature.id);
}

/** Adds foes who are worth no experience, since the party made them or has been paid for them once. */
export function addFoes(play: Play, foes: Creature[], distance: number): void {
  play.game.encounter?.groups.push(groupAt(distance, foes));
  play.game.encounter?.scored.push(...foes.map(({ id }) => id));
}

/** Makes a group of one, for a foe that no longer moves or looks like its fellows. */
export function setApart(play: Play, foe: Creature): void {
  const group = groupOf(play, foe);
  if (!group || group.members.length === 1) return;
  leaveSide(play, foe);
  play.game.encounter?.groups.push({ ...group, members: [foe], suffered: [...group.suffered] });
}

/** A follower that is its own master again joins the other side of a fight, and otherwise just leaves. */
export function desert(play: Play, follower: Creature): void {
  if (follower.hp > 0 && play.game.encounter?.round && !groupOf(play, follower)) {
    leaveSide(play, follower);
    if (follower.kind === 'character') follower.retainer = undefined;
    addFoes(play, [follower], MELEE);
    play.tell({ type: 'turned-hostile', who: named(follower) });
    return;
  }
  depart(play, follower);
  if (follower.hp > 0) play.tell({ type: 'slipped-away', who: named(follower) });
}
