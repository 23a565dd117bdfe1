import type { GateFields } from '../../crawl/editing/edit-gate.ts';
import type { ContentsFields, TextFields } from '../../crawl/editing/edit-room.ts';
import { shortened } from '../../rules/names.ts';
import type { Form, Invocation } from '../message.ts';

/** The most that Discord lets a field hold, and a form's title. */
const LONGEST = { field: 4000, title: 45 };

export type FormLayout<Name extends string> = Record<Name, Omit<Form['fields'][number], 'name' | 'value' | 'required'>>;

export const TEXT_FORM: FormLayout<keyof TextFields> = {
  name: { label: 'Name', placeholder: 'Players see it once they enter', maxLength: 80 },
  description: {
    label: 'Read aloud',
    placeholder: 'What the party sees on entering',
    maxLength: LONGEST.field,
    paragraph: true,
  },
  notes: { label: 'Notes', placeholder: 'For you alone', maxLength: LONGEST.field, paragraph: true },
};

export const CONTENTS_FORM: FormLayout<keyof ContentsFields> = {
  monsters: { label: 'Monsters', placeholder: '3 goblins, 1d4 giant rats', maxLength: 500 },
  stance: {
    label: 'Stance',
    placeholder: 'attacking, hostile, uncertain, indifferent or friendly. Rolled if empty',
    maxLength: 20,
  },
  treasure: {
    label: 'Treasure',
    placeholder: 'locked iron chest: 200 gp, 2 gems worth 50\nhidden: potion of healing\nhoard',
    maxLength: 2000,
    paragraph: true,
  },
  trap: { label: 'Trap', placeholder: 'covered pit, or your own: “falling anvil: 2d6”', maxLength: 120 },
  special: { label: 'Special', placeholder: "weeping basin, gambler's wheel, alms box…", maxLength: 100 },
};

export const GATE_FORM: FormLayout<keyof GateFields> = {
  needs: {
    label: 'Needs',
    placeholder: 'item rope · new item bronze key · toll gem · flag lever = true · effect invisible',
    maxLength: 220,
  },
  refusal: {
    label: 'Refusal',
    placeholder: 'Read aloud when it will not open. Give them a hint',
    maxLength: 2000,
    paragraph: true,
  },
  success: { label: 'Success', placeholder: 'Read aloud when it opens', maxLength: 2000, paragraph: true },
  name: { label: 'Door name', placeholder: 'bronze door', maxLength: 80 },
};

/** A field whose text is too long for it is left out, so that none of that text is lost. */
export function fieldsThatFit<Name extends string>(layout: FormLayout<Name>, values: Record<Name, string>): Name[] {
  return (Object.keys(layout) as Name[]).filter((name) => values[name].length <= layout[name].maxLength);
}

export function filledForm<Name extends string>(
  title: string,
  layout: FormLayout<Name>,
  values: Record<Name, string>,
  answer: Invocation,
): Form {
  const fields = fieldsThatFit(layout, values).map((name) => ({
    ...layout[name],
    name,
    value: values[name] || undefined,
    required: false,
  }));
  return { ...answer, title: shortened(title, LONGEST.title), fields };
}
