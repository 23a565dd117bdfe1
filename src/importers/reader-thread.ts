import { type Content, catalogueOf } from '../rules/catalogue/catalogue.ts';
import { type AdventureFile, examineAdventure, type Reading } from './index.ts';

export default function read({ file, content }: { file: AdventureFile; content: Partial<Content> }): Reading {
  return examineAdventure(file, catalogueOf(content));
}
