import { Document, isCollection, isScalar, type Node, Scalar, visit } from 'yaml';
import { fenced } from './text.ts';

/** A list or mapping whose JSON is no longer than this goes on one line. */
const SHORT = 72;

export type Fields = Record<string, unknown>;

/** Data as a `rules` block, or nothing if there is nothing to say. */
export function rulesBlock(data: Fields | unknown[] | undefined): string | undefined {
  if (!data || !Object.values(data).some((value) => value !== undefined)) return undefined;
  const yaml = new Document(data, { aliasDuplicateObjects: false });
  visit(yaml, {
    Node(_, node: Node) {
      // The reader takes curly quotes at the start of a bare value for YAML's own.
      if (isScalar(node) && /^[“‘]/.test(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
      if (!isCollection(node) || node === yaml.contents) return;
      node.flow = JSON.stringify(node).length <= SHORT;
    },
  });
  return fenced('rules', yaml.toString({ lineWidth: 0, blockQuote: false, flowCollectionPadding: false }).trimEnd());
}

/** Nothing in place of an empty list or mapping. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((inner) => inner !== undefined) ? value : undefined;
}

/** Nothing in place of what the reader assumes. */
export function unless<Value>(usual: Value, value: Value): Value | undefined {
  return value === usual ? undefined : value;
}

/** A list of one as its only member. */
export function oneOrMore<Value>(list: readonly Value[]): Value | readonly Value[] | undefined {
  return list.length > 1 ? list : list[0];
}

/** Dice as they are, and a plain number without quotes. */
export function amount(dice: string): string | number {
  return /^[1-9]\d*$/.test(dice) ? Number(dice) : dice;
}
