import type { Talent } from '../../crawl/views/encounter-view.ts';
import type { TableView } from '../../table/view.ts';
import type { Button, Message } from '../message.ts';
import { isConfronted } from '../standing.ts';
import { waitingButtons } from '../waiting.ts';
import { attackButtons, battleButtons, finishingButtons, standoffButtons, TALENTS } from './encounter.ts';
import { exploringButtons, placesMenu } from './explore.ts';
import { townButtons } from './town.ts';

export const JOIN: Button = { label: 'Join', command: 'join', style: 'success' };

export const TAKE_OVER: Button = { label: 'Take over a companion', command: 'play' };

function actionButton(action: string): Button {
  return { label: action, command: 'interact', options: { action }, style: 'success' };
}

function isMagic(talent: Talent): boolean {
  return talent === 'cast' || talent === 'use';
}

function sceneButtons(view: TableView): Button[] {
  const { encounter, surroundings, town, party, canLight } = view;
  if (party.length === 0) return [];
  if (encounter?.round) return battleButtons(encounter);
  const actions = view.actions.map(actionButton);
  if (encounter && isConfronted(view)) return [...actions, ...standoffButtons(encounter)];
  // In town, magic is worth a button only while somebody needs mending.
  const magic = town && !town.temple ? [] : (encounter?.talents.filter(isMagic) ?? view.magic);
  return [
    ...actions,
    ...(encounter ? finishingButtons(encounter) : []),
    ...(surroundings && canLight ? [{ label: 'Light up', command: 'light' }] : []),
    ...(surroundings ? exploringButtons(surroundings) : []),
    ...(town ? townButtons(town) : []),
    ...magic.map((talent) => TALENTS[talent]),
    ...(encounter ? [{ label: 'Parley', command: 'parley' }, ...attackButtons(encounter, 'secondary')] : []),
  ];
}

/** What the table can do next. */
export function offers(view: TableView): Pick<Message, 'buttons' | 'menus'> {
  const { scene, surroundings, town, bereaved, encounter } = view;
  if (view.paused) return { buttons: [{ label: 'Host: resume', command: 'game resume' }] };
  const free = surroundings && !encounter?.round && !isConfronted(view);
  return {
    buttons: [
      ...waitingButtons(view),
      ...sceneButtons(view).map((button) => ({ ...button, scene })),
      ...(town || bereaved ? [JOIN] : []),
      ...(bereaved && view.unplayed ? [TAKE_OVER] : []),
      ...(free ? [{ label: 'Map', command: 'map' }] : []),
    ],
    menus: free ? [{ ...placesMenu(surroundings), scene }] : [],
  };
}
