import { readEntries } from '../../src/codex/entries/index.ts';
import { FaultList } from '../../src/codex/fault.ts';
import type { Interview } from '../../src/codex/npc/interview.ts';
import { playScript } from '../../src/codex/npc/script.ts';
import { sourceOf } from '../../src/codex/source.ts';
import { statBlock } from '../../src/render/npc/stat-block.ts';
import { catalogueOf } from '../../src/rules/catalogue/catalogue.ts';
import { catalogue } from '../support/catalogue.ts';

export const SALLOW = `Ability Scores,Hand,13,11,16,12,13,9,Cleric,Female,Mother Sallow,Chaotic,Yes
Cleric,Cause light wounds,Yes
Cleric,Yes
Cleric,Hold person,Yes
Cleric,Yes
Cleric,Yes
Cleric,Yes
Cleric,No,Plate mail,Mace,Mace +1
`;

export function scripted(text: string, seed: string | undefined = '7', known = catalogue) {
  return playScript(known, { name: 'villain.txt', text }, { given: seed, otherwise: 'unseeded' });
}

export function blockOf(interview: Interview) {
  return statBlock(interview.catalogue, interview.npc);
}

/** Reads a file as a referee's folder would, and gives the catalogue with it in. */
export function loaded({ name, text }: { name: string; text: string }, base = catalogue) {
  const faults = new FaultList(name);
  const source = sourceOf(text, faults);
  return { catalogue: catalogueOf(readEntries(source ? [source] : [], base), base), faults: faults.all };
}
