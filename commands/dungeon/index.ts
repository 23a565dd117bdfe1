export { keyPreview, keyReopen, keySave } from './drafts.ts';
export { dungeonEdit } from './edit.ts';
export { dungeonExport } from './export.ts';
export { dungeonGate } from './gate.ts';
export { dungeonImport, dungeonImported } from './import.ts';
export { dungeonKey } from './key.ts';
