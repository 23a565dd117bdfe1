import type { Figures } from './labels.ts';
import { type Answers, answerTo } from './questions.ts';

const MOST_SIZES = 20;

/** `3 to 7` or `8 / 12 / 16`. `1-1` and `1/2` are single sizes. */
function sizesIn(dice: string): number[] {
  const [, least, most] = /^(\d+) to (\d+)$/i.exec(dice) ?? [];
  const length = Math.min(MOST_SIZES, Number(most) - Number(least) + 1);
  if (least) return Array.from({ length }, (_, at) => Number(least) + at);
  return dice !== '1/2' && /^\d+(?: ?\/ ?\d+)+$/.test(dice) ? dice.split('/').map(Number).slice(0, MOST_SIZES) : [];
}

/** The figures of one size, for a creature that is printed in several. */
export function oneSize(figures: Figures, answers: Answers): Figures {
  const [, dice = '', stars = '', points] = /^([^*(]*?) ?(\**) ?(?:\((.*)\))?$/.exec(figures.hd ?? '') ?? [];
  const sizes = sizesIn(dice);
  if (sizes.length < 2) return figures;
  const options = sizes.map((size) => ({ label: `${size} HD`, value: String(size) }));
  const prompt = `It comes in several sizes (HD ${dice}). Which is this one?`;
  const size = answerTo({ topic: 'size', label: 'Hit dice', prompt, options }, answers);
  const own = (text: string): string => {
    const each = text.split(/ ?\/ ?/);
    return each.length === sizes.length ? (each[sizes.indexOf(Number(size))] ?? text) : text;
  };
  const { ac, thac0, xp, attacks, saves } = figures;
  return {
    ...figures,
    hd: `${size}${stars}${points ? ` (${own(points)})` : ''}`,
    ac: ac && own(ac),
    thac0: thac0 && own(thac0),
    xp: xp && own(xp),
    saves: /^see /i.test(saves ?? '') ? undefined : saves,
    attacks: attacks
      ?.replace(`${dice} ×`, `${size} ×`)
      .replace(/(\d+)(d\d+) per HD/gi, (_, count: string, die: string) => `${Number(count) * Number(size)}${die}`)
      .replace(/\d+d\d+(?: ?\/ ?\d+d\d+)+/g, own),
  };
}
