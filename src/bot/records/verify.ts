import { InputError } from '../../input-error.ts';
import { verdictText } from '../../render/verdict.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { replay } from '../../table/replay.ts';
import { engineVersions } from '../versions.ts';
import { type ExportFile, readExport } from './read.ts';

/** It is sound unless something was found wrong. The report says what could not be checked. */
export function verifyExport(file: ExportFile, catalogue: Catalogue): { sound: boolean; report: string } {
  const game = readExport(file);
  if (game.log.length === 0) throw new InputError(`${file.name} has no log, so its dice cannot be checked.`);
  const { engineVersion: engine, contentVersion: content } = engineVersions(catalogue);
  const verdict = replay(catalogue, { engine, content }, game);
  return { sound: !verdict.fault, report: verdictText(verdict, { engine, content }) };
}
