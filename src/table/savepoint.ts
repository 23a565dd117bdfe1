import { type Sitting, sitDown } from './sitting.ts';

/** Gives a function that takes a sitting back to how it is now, dice and all. */
export function savepoint(sitting: Sitting): () => void {
  const { play } = sitting;
  play.dice.save();
  const snapshot = JSON.stringify(sitting.table);
  const { catalogue, setting, levels } = play;
  const [told, versions] = [[...play.told], [...play.versions]];
  return () => {
    const restored = sitDown(JSON.parse(snapshot), { catalogue, setting, levels }, sitting);
    restored.play.told.push(...told);
    restored.play.versions.push(...versions);
    Object.assign(sitting, restored);
  };
}
