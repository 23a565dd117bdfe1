import { loadCatalogue } from '../../src/codex/load.ts';

/** Everything under `content/`. */
export const catalogue = await loadCatalogue();
