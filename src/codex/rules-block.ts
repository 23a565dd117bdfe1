import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument } from 'yaml';
import { deeperThan } from './depth.ts';
import type { FaultList } from './fault.ts';

const RULES_LIMITS = { characters: 20_000, depth: 24, aliases: 20 } as const;

/** A fenced `rules` block: plain data, never executed. */
export interface RulesData {
  value: unknown;
  /** The line of the file that holds the value at `path`, or the nearest thing above it. */
  lineOf(path: readonly PropertyKey[]): number;
}

/** Reads the YAML inside the fence that opens on `fenceLine`. */
export function readRulesBlock(source: string, fenceLine: number, faults: FaultList): RulesData | undefined {
  const refuse = (problem: string, line = fenceLine, suggestion?: string): undefined =>
    void faults.error(line, `This rules block ${problem}.`, suggestion);
  const tooDeep = `nests more than ${RULES_LIMITS.depth} deep`;
  if (source.length > RULES_LIMITS.characters) return refuse(`is over ${RULES_LIMITS.characters} characters long`);

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => fenceLine + lineCounter.linePos(offset).line;
  const yaml = parseDocument(straightenQuotes(source), { lineCounter, prettyErrors: false, resolveKnownTags: false });
  const [problem] = [...yaml.errors, ...yaml.warnings];
  if (problem?.code === 'RESOURCE_EXHAUSTION') return refuse(tooDeep);
  if (problem) {
    const line = lineAt(Math.min(problem.pos[0], source.trimEnd().length));
    return refuse(`is not valid YAML: ${problem.message}`, line, 'Check its indents, brackets and quotes.');
  }

  let value: unknown;
  try {
    value = yaml.toJS({ maxAliasCount: RULES_LIMITS.aliases }) ?? {};
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    return refuse(`has an unknown alias, or expands its aliases more than ${RULES_LIMITS.aliases} times`);
  }
  if (deeperThan(RULES_LIMITS.depth, value)) return refuse(tooDeep);
  return { value, lineOf: (path) => lineAt(offsetOf(yaml.contents, path) ?? 0) };
}

/** Phones and word processors curl the quotes that YAML needs straight. Quotes inside a text are left alone. */
function straightenQuotes(source: string): string {
  if (!/[“‘]/.test(source)) return source;
  const masked = source.replace(/(?<=^|[:,[{-]\s*)(?:“[^“”"\n]*”|‘[^‘’'\n]*’)(?=\s*(?:[:,\]}]|$))/gm, (quoted) =>
    quoted.startsWith('“') ? `"${quoted.slice(1, -1)}"` : `'${quoted.slice(1, -1)}'`,
  );
  let offset = 0;
  let result = '';
  for (const token of new Lexer().lex(masked)) {
    if (!masked.startsWith(token, offset)) continue;
    const original = source.slice(offset, offset + token.length);
    result += /^[“‘]/.test(original) ? token : original;
    offset += token.length;
  }
  return result;
}

function offsetOf(node: unknown, [key, ...rest]: readonly PropertyKey[]): number | undefined {
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
    return pair && (offsetOf(pair.value, rest) ?? startOf(pair.key));
  }
  const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
  return item === undefined ? undefined : (offsetOf(item, rest) ?? startOf(item));
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
