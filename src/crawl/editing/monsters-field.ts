import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { extremes } from '../../rules/tables/rolled.ts';
import { entryChoices } from '../choose.ts';
import { type KeyedEncounter, stanceSchema } from '../dungeon/level.ts';
import { MOST_FOES } from '../encounter/muster.ts';
import { meant, phraseFor, phrasesOf, quantified, unreadable } from './phrases.ts';

export function writeMonsters({ monsters: shelf }: Catalogue, encounter?: KeyedEncounter): string {
  const { monsters = [], npcParty } = encounter ?? {};
  const phrases = monsters.map(({ monster, count }) => phraseFor(count.replaceAll(' ', ''), shelf.get(monster)));
  return [...phrases, ...(npcParty ? [`${npcParty.count} ${npcParty.kind} adventurers`] : [])].join(', ');
}

/** Reads `3 goblins, 1d4 giant rats, 5 basic adventurers`. */
export function readMonsters(
  { monsters: shelf }: Catalogue,
  text: string,
): Pick<KeyedEncounter, 'monsters' | 'npcParty'> {
  const found: Pick<KeyedEncounter, 'monsters' | 'npcParty'> = { monsters: [] };
  const choices = entryChoices(shelf.all);
  for (const phrase of phrasesOf(text, shelf.all)) {
    const { amount, rest } = quantified(phrase);
    const most = diceSchema.safeParse(amount).success ? extremes(amount).to : 0;
    if (most < 1 || most > MOST_FOES) throw unreadable('monsters', phrase);
    const rivals = /^(?:basic |(expert) )?adventurers?$/i.exec(rest);
    if (!rivals) found.monsters.push({ monster: meant('monsters', rest, choices, phrase).id, count: amount });
    else if (found.npcParty || amount !== String(most)) throw unreadable('monsters', phrase);
    else found.npcParty = { kind: rivals[1] ? 'expert' : 'basic', count: most };
  }
  return found;
}

export function readStance(text: string): KeyedEncounter['stance'] {
  const choices = stanceSchema.options.map((value) => ({ label: value, value }));
  return text ? meant('stance', text, choices) : undefined;
}
