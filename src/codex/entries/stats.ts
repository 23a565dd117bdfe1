import { ALIGNMENTS, type Saves } from '../../rules/catalogue/entry.ts';
import type { HitDice, MonsterTemplate, TreasureRef } from '../../rules/catalogue/monster.ts';
import { dice, groups, isNone, oneOf, split, ValueError } from './values.ts';

/** The two styles of armour class, and THAC0 and its attack bonus, each add up to this. */
const ASCENDING_SUM = 19;

/** `4`, `4 [15]` or `[15]`, and the words after it. */
function readDescending(text: string): { value: number; when: string } {
  const [descending, ascending, when = ''] = groups(/^(?=[-\d[])(-?\d+)? ?(?:\[([+-]?\d+)\])?(?: (\D.*))?$/, text);
  return { value: descending ? Number(descending) : ASCENDING_SUM - Number(ascending), when };
}

/** A value and the alternatives after it: `10 (8 against fire)`, `6 or 5`, `7 / 3`. */
function alternatives(text: string): string[] {
  return split(text.replace(/ ?\((-?\d.*)\)$/, ', $1'), /(?:,? or | to |[,;/] ?)(?=-?\d)| \/ /);
}

export function readArmourClass(text: string): Pick<MonsterTemplate, 'ac' | 'acAlternates'> {
  if (/^no (hit|attack) roll/i.test(text) || isNone(text)) return { ac: null, acAlternates: [] };
  const [usual, ...others] = alternatives(text).map(readDescending);
  if (!usual) throw new ValueError();
  return { ac: usual.value, acAlternates: others.map(({ value, when }) => ({ ac: value, when })) };
}

export function readThac0(text: string): number {
  return readDescending(text).value;
}

const HIT_DICE = /^(½|1\/2|0\.5|\d+)(?:d(\d+))? ?(?:([+-]) ?(\d+))? ?(\**) ?(?:\((.*)\))?$/i;

export function readHitDice(text: string): HitDice {
  const [, points, marks = ''] = /^(\d+) ?hp ?(\**)$/i.exec(text.replace(/^(\d+)(\*+) ?hp$/i, '$1 hp$2')) ?? [];
  if (points) return { count: 0, die: 8, modifier: 0, asterisks: marks.length, fixedHp: Number(points) };
  const [size = '', die = 8, sign = '+', bonus = 0, asterisks = '', note] = groups(HIT_DICE, text);
  const half = !/^\d+$/.test(size);
  const count = half ? 1 : Number(size);
  if (count > 100) throw new ValueError('A monster has at most 100 hit dice.');
  const rolled = { count, die: half ? 4 : Number(die), modifier: Number(sign + bonus), asterisks: asterisks.length };
  if (note === undefined) return rolled;
  const [before, hp, after = ''] = groups(/^(always |fixed |exactly )?(\d+) ?(?:hp|hit points?)?,? ?(\D*)$/i, note);
  if (/^(per|a) (hd|hit die|head)/i.test(after)) return { ...rolled, fixedHp: count * Number(hp) };
  const fixed = before || count === 0 || /fixed|always/i.test(after);
  return { ...rolled, [fixed ? 'fixedHp' : 'averageHp']: Number(hp) };
}

const RATE = /^(\D*?) ?(\d+) ?(?:'|ft\.?|feet)? ?(?:\((\d+) ?(?:'|ft\.?|feet)?\))? ?(\D*)$/i;

export function readMovement(text: string): MonsterTemplate['movement'] {
  if (isNone(text)) return [{ perTurn: 0, perRound: 0 }];
  return split(text, /[/,;]/).map((rate) => {
    const [before, perTurn, perRound, after] = groups(RATE, rate);
    const mode = (after || before)?.toLowerCase();
    return {
      perTurn: Number(perTurn),
      perRound: Math.round(Number(perRound ?? Number(perTurn) / 3)),
      ...(mode && { mode }),
    };
  });
}

const SAVES = /^D ?(\d+),? ?W ?(\d+),? ?P ?(\d+),? ?B ?(\d+),? ?S ?(\d+) ?(?:\((.*)\))?$/i;

export function readSaves(text: string): { saves: Saves; saveAs?: string } {
  const [death, wands, paralysis, breath, spells, saveAs] = groups(SAVES, text);
  const saves = {
    death: Number(death),
    wands: Number(wands),
    paralysis: Number(paralysis),
    breath: Number(breath),
    spells: Number(spells),
  };
  return { saves, ...(saveAs && { saveAs }) };
}

export function readMorale(text: string): Pick<MonsterTemplate, 'morale' | 'moraleAlternates'> {
  if (/^(varies|see below)$/i.test(text) || isNone(text)) return { morale: null, moraleAlternates: [] };
  const [usual, ...moraleAlternates] = alternatives(text).map((part) => {
    const [score, when = ''] = groups(/^(\d+)(?: (.*))?$/, part);
    if (Number(score) < 2 || Number(score) > 12) throw new ValueError('Morale runs from 2 to 12.');
    return { score: Number(score), when };
  });
  return { morale: usual?.score ?? null, moraleAlternates };
}

export function readAlignment(text: string): MonsterTemplate['alignment'] {
  const [options = '', usual] = groups(/^(.*?)(?:,? \(?usually (\w+)\)?)?$/i, text);
  return {
    options: /^any$/i.test(options) ? [...ALIGNMENTS] : split(options, /,? or |[,/]/).map(alignmentOf),
    ...(usual && { usual: alignmentOf(usual) }),
  };
}

function alignmentOf(word: string): (typeof ALIGNMENTS)[number] {
  return ALIGNMENTS.find((alignment) => alignment[0] === word.toLowerCase()) ?? oneOf(ALIGNMENTS, word);
}

/** `10 (leader: 20, chieftain: 35/50)`. */
export function readXp(text: string): Pick<MonsterTemplate, 'xp' | 'xpNotes'> {
  const [xp, notes = ''] = groups(/^(\d+)(?: ?xp)?,? ?(?:\((.*)\))?$/i, text);
  const xpNotes = split(notes).flatMap((note) => {
    const [role = '', amounts = ''] = groups(/^(.+?):? (\d+(?: ?(?:\/|or) ?\d+)*)$/, note);
    return amounts.split(/\/|or/).map((amount) => ({ role, xp: Number(amount) }));
  });
  return { xp: Number(xp), xpNotes };
}

export function readNumberAppearing(text: string): MonsterTemplate['numberAppearing'] {
  const [dungeon = '', lair = dungeon] = groups(/^(.+?)(?: ?\((.*)\))?$/, text);
  const number = (part: string): string | null => (/^(see below|varies)$/i.test(part) ? null : dice(part));
  return { dungeon: number(dungeon), lair: number(lair) };
}

/** `D`, `U (A)`, `V × 3`, `E + 5,000gp`, `Tusks`, `U (see below)`. */
export function readTreasure(text: string): TreasureRef {
  const treasure: TreasureRef = { letters: [], bracketed: [], extraGp: 0, multiplier: 1, special: [], seeBelow: false };
  const [carried = '', lair = ''] = groups(/^([^(]*?) ?(?:\((.*)\))?$/, text);
  for (const [terms, letters] of [
    [carried, treasure.letters],
    [lair, treasure.bracketed],
  ] as const) {
    for (const term of split(terms, /[+,]/)) {
      const [, letter, times] = /^([A-V])(?: ?[×x*] ?(\d+))?$/i.exec(term) ?? [];
      if (letter) letters.push(letter.toUpperCase());
      else if (/^\d+ ?gp$/i.test(term)) treasure.extraGp += Number.parseInt(term, 10);
      else if (/^see below$/i.test(term)) treasure.seeBelow = true;
      else if (!isNone(term) && !/^\p{L}{3}/u.test(term)) throw new ValueError('Treasure types run from A to V.');
      else if (!isNone(term)) treasure.special.push(term);
      if (times) treasure.multiplier = Number(times);
    }
  }
  return treasure;
}
