import { MELEE } from '../crawl/state/encounter.ts';
import type { FoeGroupView } from '../crawl/views/encounter-view.ts';
import type { MemberView } from '../crawl/views/scene-view.ts';
import type { ExitView, FixtureView, SurroundingsView } from '../crawl/views/surroundings-view.ts';
import type { TableView } from '../table/view.ts';
import { joined, lines, list, type Markdown, md } from './markdown.ts';
import { areAllDown } from './offers/encounter.ts';
import { common, container, counted, spaced, thingsOneByOne } from './words.ts';

function noted(label: string, notes: (string | false | undefined)[]): Markdown {
  const note = joined(notes, ', ');
  return note.source ? md`${label} (${note})` : md`${label}`;
}

function fixtureNotes({ known, trapped }: FixtureView): (string | false | undefined)[] {
  return [known, trapped && 'trapped'];
}

function exitText({ label, door, leadsTo }: ExitView): Markdown {
  return leadsTo ? md`${label} to ${leadsTo}` : noted(label, door ? fixtureNotes(door) : []);
}

function contentsText({ floor, containers, knownTrap, guarded }: SurroundingsView): Markdown {
  const boxes = containers.map((box) => noted(container(box.label), fixtureNotes(box)));
  const present = list([...boxes, ...(floor ? thingsOneByOne(floor) : [])]);
  return lines(
    present.source && md`**Here${guarded && ', under guard'}:** ${present}.`,
    knownTrap && md`**Trap:** ${knownTrap}.`,
  );
}

function exitsText({ exits }: SurroundingsView): Markdown {
  return md`**Exits:** ${exits.length > 0 ? joined(exits.map(exitText), ', ') : 'none in sight'}.`;
}

/** A few are told apart by name. A crowd is counted by how it is faring. */
export function foeGroupText({ name, plural, members, distance, fleeing }: FoeGroupView): Markdown {
  const where = joined([distance <= MELEE ? 'in melee' : `${distance}' away`, fleeing && 'fleeing'], ', ');
  const states = members.map(({ health, conditions }) => [health, ...conditions.map(spaced)].join(' and '));
  if (members.length === 1) return md`**${members[0]?.name ?? name}:** ${states[0]}, ${where}.`;
  const tally = [...new Set(states)].map((state) => {
    const alike = members.filter((_, index) => states[index] === state);
    if (alike.length === members.length) return `${alike.length > 2 ? 'all' : 'both'} ${state}`;
    return `${alike.length === 1 ? alike[0]?.name : alike.length} ${state}`;
  });
  return md`**${members.length} ${common(plural)}**, ${where}: ${joined(tally, ', ')}.`;
}

function memberText({ name, hp, maxHp, conditions }: MemberView): Markdown {
  return hp === 0 ? md`~~${name}~~` : noted(`${name} ${hp}/${maxHp}`, conditions.map(spaced));
}

export function partyText({ party, bereaved }: TableView): Markdown {
  if (party.length > 0) return md`**Party:** ${joined(party.map(memberText), ' · ')}`;
  return bereaved ? md`Nobody is left. Join with a new character.` : md`Nobody has joined yet.`;
}

/** Whether the party must deal with whoever is here before anything else. */
export function isConfronted({ encounter }: TableView): boolean {
  return !!encounter?.threatening && encounter.stance !== 'indifferent' && encounter.stance !== 'friendly';
}

/** How things stand, which every post that moves the game on ends with, less what the reader has `known` already. */
export function standing(view: TableView, known: { foes?: boolean; exits?: boolean } = {}): Markdown {
  const { surroundings, encounter, party } = view;
  const ailing = party.some(({ hp, maxHp, conditions }) => hp < maxHp || conditions.length > 0);
  const fighting = !!encounter?.round;
  return lines(
    ...(encounter && (fighting || !known.foes) ? encounter.groups : []).map(foeGroupText),
    encounter && areAllDown(encounter) && md`What is not finished off will get up again.`,
    surroundings && !fighting && contentsText(surroundings),
    surroundings && !fighting && !known.exits && exitsText(surroundings),
    (fighting || ailing || party.length === 0) && partyText(view),
  );
}

export function footer({ day, turn, light, surroundings, encounter, awaited, paused }: TableView): string {
  const burning =
    light && `${common(light.source)}${light.turnsLeft ? `: ${counted(light.turnsLeft, 'turn')} left` : ''}`;
  const clock = surroundings
    ? [day > 1 ? `Day ${day}, turn ${turn}` : `Turn ${turn}`, burning || 'no light']
    : [`Day ${day}`];
  const waiting = awaited.length > 0 ? `round ${encounter?.round}` : !paused && 'waiting on anyone';
  return [...clock, waiting].filter(Boolean).join(' · ');
}
