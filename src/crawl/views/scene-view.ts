import { DAY, TURN } from '../../rules/time.ts';
import { placeTitle } from '../explore/landmarks.ts';
import type { Play } from '../play.ts';
import { offeredInteractions } from '../story/interactions.ts';
import { kindlings, lightOf } from '../time/light.ts';
import { conditionsOn, type EncounterView, encounterView } from './encounter-view.ts';
import { quietMagic } from './magic-view.ts';
import { type SurroundingsView, surroundingsView } from './surroundings-view.ts';
import { type TownView, townView } from './town-view.ts';

export interface MemberView {
  name: string;
  hp: number;
  maxHp: number;
  conditions: string[];
}

/** How things stand, as the players know it. Built by allowlist: nothing gets in unless it is named here. */
export interface SceneView {
  scene: number;
  title: string;
  /** Both count from 1, and turns start again each day. */
  day: number;
  turn: number;
  light?: { source: string; turnsLeft?: number };
  canLight: boolean;
  /** What is worth offering outside a fight. */
  magic: ('cast' | 'use')[];
  party: MemberView[];
  /** The adventure's own, such as a lever to pull. */
  actions: string[];
  /** One or the other. */
  town?: TownView;
  surroundings?: SurroundingsView;
  encounter?: EncounterView;
}

function lightView(play: Play): SceneView['light'] {
  const light = lightOf(play);
  if (!light) return undefined;
  const source =
    (light.kind === 'flame' && light.source && play.catalogue.items.get(light.source).name) || 'Magical light';
  return { source, turnsLeft: light.until && Math.ceil((light.until - play.game.clock) / TURN) };
}

export function sceneView(play: Play): SceneView {
  const { scene, clock, party, position, encounter } = play.game;
  const light = lightView(play);
  return {
    scene,
    title: placeTitle(play),
    day: Math.floor(clock / DAY) + 1,
    turn: Math.floor((clock % DAY) / TURN) + 1,
    light,
    canLight: !light && kindlings(play).length > 0,
    magic: encounter?.round ? [] : quietMagic(play),
    party: party.map((member) => ({
      name: member.name,
      hp: member.hp,
      maxHp: member.maxHp,
      conditions: conditionsOn(play, member),
    })),
    actions: offeredInteractions(play).map(({ name }) => name),
    town: position ? undefined : townView(play),
    surroundings: position && surroundingsView(play),
    encounter: encounter && encounterView(play, encounter),
  };
}
