export { gameAttach } from './attach.ts';
export { gameEnd } from './end.ts';
export { gameExport } from './export.ts';
export { gameImport } from './import.ts';
export { gameNext, nextConfirmed } from './next.ts';
export { quickStart } from './quick-start.ts';
export { gameStart } from './start.ts';
export { refUndo, undoConfirmed } from './undo.ts';
