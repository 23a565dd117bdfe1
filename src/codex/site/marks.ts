import { fold } from '../../rules/names.ts';
import type { FrontMatter } from './front-matter.ts';
import type { SourceFile } from './page.ts';

// Referees mark secrets in many ways, and a page that is wrongly hidden is soon put right, so doubt means hiding.
// These patterns are matched against folded text.

const REFEREE = '(?:referee|gm|dm|game ?master|dungeon ?master)s?';
const ONLY = `${REFEREE} ?(?:eyes )?only`;
const LABEL = `(?:for (?:the )?)?(?:${ONLY}|${REFEREE}(?: notes?| secrets?)?)|secrets?|private`;
const SAYS_ONLY = new RegExp(`\\b${ONLY}\\b`);
const IS_LABEL = new RegExp(`^(?:${LABEL})(?: yes| true)?$`);
const NO = /^(?:false|no|off|0)$/;

/** The shipped tables that generated adventures are made of. */
const ADVENTURE_TABLES = /^tables\/(?:theme-|stocking-|spare-rooms)/;

/** Every mark has one of these in it. Looking for them first spares most text the cost of being folded. */
export const MAY_BE_MARKED = /referee|(?<![a-z])[gd]m|master|secret|private|hidden|draft|publi/i;

/** A mark and nothing else. */
export function isLabel(text: string): boolean {
  return MAY_BE_MARKED.test(text) && IS_LABEL.test(fold(text));
}

/** `Secret: …`, `[!gm] …` and `The crypt (referee)`, but not `Secret doors`. */
export function isMarked(text: string): boolean {
  if (!MAY_BE_MARKED.test(text)) return false;
  const labels = [/^[^:：\]\n]*/.exec(text)?.[0], ...(text.match(/[([][^()[\]]*[)\]](?![([])/g) ?? [])];
  return SAYS_ONLY.test(fold(text)) || labels.some((label) => isLabel(label ?? ''));
}

export function isAdventurePath({ path, shipped }: SourceFile): boolean {
  return /(?:^|\/)adventures?\//i.test(path) || (shipped && ADVENTURE_TABLES.test(path));
}

export function isSecretPath({ path }: SourceFile): boolean {
  return path.split(/[/.]/).some(isMarked);
}

/** `referee only: yes`, `audience: gm`, `publish: no`. Both are folded. */
export function isSecretSetting([key, value]: [string, string]): boolean {
  if (/^(?:publish|published|public)$/.test(key)) return NO.test(value);
  if (/^(?:audience|visibility|access|tags?)$/.test(key)) return IS_LABEL.test(value);
  return (IS_LABEL.test(key) || /^(?:draft|hidden)$/.test(key)) && !NO.test(value);
}

export function isSecretPage({ settings, title = '' }: FrontMatter): boolean {
  return isMarked(title) || settings.some(isSecretSetting);
}
