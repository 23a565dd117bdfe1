import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const SAMPLES = '../shared/samples';

/** As `folder/file.json`. There are none where the samples are absent. */
export function sampleNames(folder: string): string[] {
  const files = existsSync(`${SAMPLES}/${folder}`) ? readdirSync(`${SAMPLES}/${folder}`) : [];
  return files.filter((file) => file.endsWith('.json')).map((file) => `${folder}/${file}`);
}

export function sampleText(name: string): string {
  return readFileSync(`${SAMPLES}/${name}`, 'utf8');
}
