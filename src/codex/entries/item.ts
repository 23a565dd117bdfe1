import { type Item, type ItemKind, itemKindSchema, itemSchema, qualitySchema } from '../../rules/catalogue/item.ts';
import { pluralOf } from './plural.ts';
import { field, NAMING_FIELDS, type Reading } from './reading.ts';
import { itemIds } from './references.ts';
import { readArmourClass } from './stats.ts';
import { dice, groups, isNone, list, oneOf, ValueError } from './values.ts';

const MUNDANE: readonly ItemKind[] = ['weapon', 'ammunition', 'armour', 'shield', 'gear', 'valuable'];
const USUAL_WEIGHT: Partial<Record<ItemKind, number>> = { potion: 10, rod: 20, scroll: 1, staff: 40, wand: 10 };
const COINS_TO_THE_GP: Record<string, number> = { pp: 0.2, gp: 1, ep: 2, sp: 10, cp: 100 };

const FIELDS = {
  ...NAMING_FIELDS,
  kind: field(['Kind'], 'Magic weapon', readKind),
  cost: field(['Cost', 'Price'], '25 gp', readCost),
  bundle: field(['Bundle'], '20', (text) => Number(groups(/^([1-9]\d*)(?: \D+)?$/, text)[0])),
  weight: field(['Weight'], '30', readWeight),
  damage: field(['Damage'], '1d6', dice),
  qualities: field(['Qualities'], 'melee, two-handed', (text) =>
    list(text).map((quality) => oneOf(qualitySchema.options, quality)),
  ),
  ranges: field(['Ranges', 'Range'], "50' / 100' / 150'", readRanges),
  ac: field(['Armour class', 'AC'], '5 [14]', (text) => readArmourClass(text).ac ?? undefined),
  looksLike: field(['Looks like'], 'a cloudy potion', (_, { text }) => text),
  charges: field(['Charges'], '2d10', dice),
  quantity: field(['Quantity'], '2d6', dice),
  usableBy: field(['Usable by'], 'Arcane', readUsers),
};

export function readItem(reading: Reading): Item {
  const {
    aliases,
    plural,
    kind: named,
    ...figures
  } = reading.fields({
    ...FIELDS,
    ammunition: field(['Ammunition'], 'Arrow', (text, written) => itemIds(reading, text, written)),
    bases: field(['Base', 'Bases'], 'Sword', (text, written) => itemIds(reading, text, written)),
  });
  const entry = reading.entry(aliases);
  const { kind, magic } = named ?? { kind: 'gear', magic: false };
  return {
    ...entry,
    ...figures,
    plural: plural ?? pluralOf(entry.name),
    kind,
    magic,
    bundle: figures.bundle ?? 1,
    weight: figures.weight ?? USUAL_WEIGHT[kind] ?? 0,
    qualities: figures.qualities ?? [],
    ammunition: figures.ammunition ?? [],
    bases: figures.bases ?? [],
    usableBy: figures.usableBy ?? 'anyone',
  };
}

function readKind(text: string): Pick<Item, 'kind' | 'magic'> {
  const [magic, name = ''] = groups(/^(magic(?:al)? )?(.*)$/i, text);
  const kind = oneOf(itemKindSchema.options, name);
  return { kind, magic: magic !== undefined || !MUNDANE.includes(kind) };
}

function readCost(text: string): number | undefined {
  if (isNone(text)) return undefined;
  if (/^free$/i.test(text)) return 0;
  const [amount, coin = 'gp'] = groups(/^(\d+(?:\.\d+)?) ?([pgesc]p)?$/i, text);
  return Number(amount) / (COINS_TO_THE_GP[coin.toLowerCase()] ?? 1);
}

function readWeight(text: string): number {
  return isNone(text) ? 0 : Number(groups(/^(\d+(?:\.\d+)?) ?(?:coins?|cn)?$/i, text)[0]);
}

/** The far end of each band, whether or not its near end is given: `5'-50' / 51'-100' / 101'-150'`. */
function readRanges(text: string): [number, number, number] {
  const [short, medium, long, ...more] = text.split(/[/,]/).map((band) => Number(groups(/(\d+)\D*$/, band)[0]));
  if (!short || !medium || !long || more.length > 0) throw new ValueError();
  return [short, medium, long];
}

function readUsers(text: string): Item['usableBy'] {
  const word = text.replace(/^(arcane|divine) .*casters?$/i, '$1').replace(/^(any )?(spell.?)?casters?$/i, 'casters');
  return oneOf(itemSchema.shape.usableBy.options, word.replace(/^(any|all)$/i, 'anyone'));
}
