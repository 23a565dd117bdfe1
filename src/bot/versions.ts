import { createRequire } from 'node:module';
import { z } from 'zod';
import { contentVersion } from '../codex/load.ts';
import { packagePath } from '../package-root.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { EngineVersions } from '../store/records.ts';

/** What the log records of the bot that played each command. */
export function engineVersions(catalogue: Catalogue): EngineVersions {
  const manifest = z.object({ version: z.string() }).parse(createRequire(import.meta.url)(packagePath('package.json')));
  return { engineVersion: manifest.version, contentVersion: contentVersion(catalogue) };
}
