import { copyOf } from '../rules/copy.ts';
import { type Sitting, sitDown } from './sitting.ts';

/** Gives a function that takes a sitting back to how it is now, dice and all. It works once. */
export function savepoint(sitting: Sitting): () => void {
  const { play } = sitting;
  play.dice.save();
  const table = copyOf(sitting.table);
  const { catalogue, setting, levels } = play;
  const [told, versions] = [[...play.told], [...play.versions]];
  return () => {
    const restored = sitDown(table, { catalogue, setting, levels }, sitting);
    restored.play.told.push(...told);
    restored.play.versions.push(...versions);
    Object.assign(sitting, restored);
  };
}
