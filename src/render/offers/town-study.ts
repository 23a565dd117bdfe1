import type { StudyView } from '../../crawl/views/counter-views.ts';
import { lines, md } from '../markdown.ts';
import type { Button, Menu, Message } from '../message.ts';
import { spellsText } from '../story/town.ts';
import { REST_BUTTONS } from './town.ts';

/** With more slots than this, one is picked first, since a message holds only five rows of controls. */
const MOST_SLOT_MENUS = 3;

interface Focus {
  /** The follower whose spells these are, if any. */
  for?: string;
  slot?: number;
}

function slotMenus({ slots }: StudyView, focus: Focus): Menu[] {
  const open = slots.flatMap((slot, index) => (slot.choices.length > 1 ? { ...slot, number: index + 1 } : []));
  const replacing = ({ spell, choices, number }: (typeof open)[number]): Menu => ({
    placeholder: `Instead of ${spell}…`,
    command: 'prepare',
    options: { for: focus.for, slot: number },
    fills: 'spells',
    entries: choices.map((label) => ({ label, value: label })),
  });
  if (open.length <= MOST_SLOT_MENUS) return open.map(replacing);
  const entries = open.map(({ spell, level, number }) => ({
    label: spell,
    value: String(number),
    description: `Level ${level}`,
  }));
  return [
    { placeholder: 'Change which spell?', command: 'prepare', options: { for: focus.for }, fills: 'slot', entries },
    ...open.filter(({ number }) => number === focus.slot).map(replacing),
  ];
}

/** `others` are the followers whose spells the same player chooses. */
export function study(view: StudyView, focus: Focus, others: string[], scene: number): Message {
  const { name, memorised, slots, now, divine, lessons } = view;
  const lessonMenu: Menu = {
    placeholder: 'Learn another spell instead…',
    command: 'prepare',
    options: { for: focus.for },
    fills: 'learn',
    entries: lessons.map(({ spell, instead }) => ({
      label: spell,
      value: spell,
      description: `Instead of ${instead}`,
    })),
  };
  const menus = slotMenus(view, focus);
  return {
    title: `${name}'s spells`,
    text: lines(
      md`**Memorised:** ${memorised.length > 0 ? spellsText(memorised) : 'nothing'}.`,
      !now && md`**After a night's sleep:** ${spellsText(slots.map(({ spell }) => spell))}.`,
      now && menus.length > 0 && md`A change made now takes effect at once, and holds for every day after.`,
      lessons.length > 0 && md`Until the party sets out, a newly learned spell can be exchanged for another.`,
      divine && md`-# A divine spell is reversed as it is cast.`,
    ),
    tone: 'town',
    menus: [...menus, lessonMenu],
    buttons: [
      ...(now ? [] : [{ ...REST_BUTTONS.night, scene }]),
      ...others.map((other): Button => ({ label: `${other}'s spells`, command: 'prepare', options: { for: other } })),
    ],
  };
}

/** For a player with no spells to choose. */
export function othersSpells(reader: string, casters: StudyView[]): Message {
  return {
    title: "The party's spells",
    text: lines(
      ...casters.map(
        ({ name, memorised }) => md`**${name}:** ${memorised.length > 0 ? spellsText(memorised) : 'nothing left'}.`,
      ),
      md`${reader} has no spells to choose, and other players choose their own.`,
    ),
    tone: 'town',
  };
}

export function camp(scene: number, hurt: boolean): Message {
  const { turn, night, healed } = REST_BUTTONS;
  return {
    title: 'Make camp?',
    text: lines(
      md`A **turn** ends weariness. Eight hours of unbroken **sleep** bring spells back. Each full **day** mends 1d3 hp and takes a day's food.`,
      md`Wandering monsters can break any rest. Shut doors help, and spiked ones keep them out.`,
    ),
    tone: 'story',
    buttons: [turn, night, ...(hurt ? [healed] : [])].map((button) => ({ ...button, scene })),
  };
}
