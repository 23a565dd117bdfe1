import { z } from 'zod';
import { type MapView, mapViewSchema } from '../crawl/dungeon/map-view.ts';
import type { Markdown } from './markdown.ts';

export type OptionValue = string | number | boolean;

/** A slash command with its options, which is all that a button, a menu or a form is. */
export interface Invocation {
  command: string;
  options?: Record<string, OptionValue | undefined>;
  /** Set on those that make sense only while the scene lasts. */
  scene?: number;
}

const buttonStyleSchema = z.enum(['primary', 'secondary', 'success', 'danger']);

export interface Button extends Invocation {
  label: string;
  style?: z.infer<typeof buttonStyleSchema>;
}

/** The entry picked becomes the value of the option `fills`. */
export interface Menu extends Invocation {
  placeholder: string;
  fills: string;
  entries: { label: string; value: string; description?: string }[];
}

/** Each field's text becomes the value of the option that it is named after. */
export interface Form extends Invocation {
  title: string;
  fields: {
    name: string;
    label: string;
    value?: string;
    placeholder?: string;
    maxLength: number;
    required: boolean;
    paragraph?: boolean;
  }[];
}

export const TONES = {
  story: 0x3b6fb6,
  battle: 0xb23a3a,
  town: 0x4f8a4b,
  gate: 0xb8862d,
  secret: 0x6b4fa0,
  plain: 0x747f8d,
} as const;

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Something to say, of any length. Everything outside `Markdown` is plain text. */
export interface Message {
  title?: string;
  text: Markdown;
  footer?: string;
  tone: keyof typeof TONES;
  buttons?: Button[];
  menus?: Menu[];
  picture?: { view: MapView; alt: string };
  /** The users to notify. Nothing else in a message ever does. */
  pings?: string[];
  /** For a private message only: the outbox keeps no files. */
  file?: NamedFile | NamedFile[];
}

/** One Discord message, within all its limits. Posts wait in the outbox in this form. */
export const pageSchema = z.object({
  title: z.string().optional(),
  text: z.string(),
  footer: z.string().optional(),
  colour: z.int(),
  buttonRows: z.array(z.array(z.object({ id: z.string(), label: z.string(), style: buttonStyleSchema }))),
  menus: z.array(
    z.object({
      id: z.string(),
      placeholder: z.string(),
      entries: z.array(z.object({ label: z.string(), value: z.string(), description: z.string().optional() })),
    }),
  ),
  pings: z.array(z.string()).optional(),
  picture: z.object({ view: mapViewSchema, alt: z.string() }).optional(),
});
export type Page = z.infer<typeof pageSchema> & Pick<Message, 'file'>;
