import { type Content, catalogueOf } from '../rules/catalogue/catalogue.ts';
import { type AdventureFile, type Reading, readAdventure } from './index.ts';

export default function read({ file, content }: { file: AdventureFile; content: Partial<Content> }): Reading {
  return readAdventure(file, catalogueOf(content));
}
