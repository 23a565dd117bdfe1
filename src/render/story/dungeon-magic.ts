import type { DungeonMagicEvent } from '../../crawl/vocabulary/dungeon-magic/events.ts';
import { capitalised, md } from '../markdown.ts';
import { common, things, who } from '../words.ts';
import { distances, sensed, shown } from './findings.ts';
import { type Narrators, subject } from './narrators.ts';

const LIGHT = {
  lit: md`A steady **magical light** goes with the party.`,
  daylit: md`**Daylight** fills the place, and goes with the party.`,
  quenched: md`The magical light goes out.`,
  darkened: md`**Darkness** fills the place, and no flame can pierce it.`,
  lifted: md`The darkness lifts.`,
};

const LANDINGS = { high: 'high in the air', low: 'inside the floor' };
const STAIRS = { up: 'the stairs up', down: 'the stairs down', out: 'the entrance' };

export const dungeonMagic: Narrators<DungeonMagicEvent> = {
  sensed,
  scried: (event) => shown(md`${subject(event.who)} sees:`, event.findings),
  overheard: (event) => md`The magic runs backwards, and **everyone nearby hears the thoughts of ${who(event.who)}**.`,
  'alignment-read': ({ of, alignment }) => md`${subject(of)} is **${alignment ?? 'of no alignment'}**.`,
  'light-changed': ({ change }) => LIGHT[change],
  unfastened: ({ what, gated }) =>
    gated
      ? md`No lock holds the ${what} now, but **something else still does**.`
      : md`The ${what} is **unfastened**, and will open at a touch.`,
  sealed: ({ what, waits }) =>
    waits
      ? md`The ${what} is **held by magic**, and will slam behind the party if it runs that way.`
      : md`The ${what} is shut, and **held by magic**.`,
  unsealed: ({ what }) => md`Magic no longer holds the ${what}.`,
  tunnelled: ({ direction }) => md`A **tunnel** opens in the ${direction} wall.`,
  transported: ({ landing, roll, ...event }) =>
    md`The world blinks, and the party is elsewhere${landing && md`, but **${who(event.who)} arrives ${LANDINGS[landing]}**`}${!!roll && md` (d%: ${roll})`}.`,
  'transport-failed': () => md`The magic finds nowhere in reach that the party could get home from, and fades.`,
  'sent-away': (event) => md`**${subject(event.who)} vanishes**, sent far away.`,
  'climbed-back': () => md`One by one, the party gets back up the chute.`,
  'out-of-reach': ({ target, ...event }) => md`${subject(event.who)} cannot reach ${who(target)}.`,
  'load-dropped': (event) => md`More than ${who(event.who)} can carry falls to the floor: ${things(event.things)}.`,
  provided: (event) => md`${subject(event.who)} packs ${things(event.things)}.`,
  watered: () => md`The party drinks its fill of clean water, and tops up its skins.`,
  primed: ({ item }) => md`The ${common(item)} drinks in the spell, and hums with it.`,
  shattered: ({ item, ...event }) => capitalised(md`${who(event.who)}'s ${common(item)} **shatters**.`),
  'map-unread': ({ dark, ...event }) =>
    dark
      ? md`It is too dark to read the map.`
      : md`The map is in a cipher that ${who(event.who)} cannot read. It takes magic, or a seasoned thief.`,
  'map-read': ({ level, dungeon, offset, from }) =>
    md`The map shows **a hoard on level ${level}** of ${dungeon}, ${distances(offset)} of ${from ? STAIRS[from] : 'here'}. The party copies the cross on to its own \`/map\`.`,
};
