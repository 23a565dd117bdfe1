import type { Row } from './row.ts';

/** In the order that they run. Each loads only what it needs. */
export const BENCHES: Record<string, () => Promise<Row[]>> = {
  decide: async () => (await import('./engine.ts')).benchDecide(),
  battle: async () => (await import('./engine.ts')).benchBattle(),
  simulate: async () => (await import('./simulation.ts')).benchSimulation(),
  snapshot: async () => (await import('./engine.ts')).benchSnapshot(),
  stocking: async () => (await import('./stocking.ts')).benchStocking(),
  keying: async () => (await import('./keying.ts')).benchKeying(),
  interaction: async () => (await import('./interaction.ts')).benchInteraction(),
  commands: async () => (await import('./every/commands.ts')).benchCommands(),
  verbs: async () => (await import('./every/verbs.ts')).benchVerbs(),
  load: async () => (await import('./load.ts')).benchLoad(),
  scale: async () => (await import('./scale.ts')).benchScale(),
  codex: async () => (await import('./codex.ts')).benchCodex(),
  site: async () => (await import('./site.ts')).benchSite(),
  importing: async () => (await import('./importing.ts')).benchImporting(),
  pace: async () => (await import('./pace/report.ts')).benchPace(),
  start: async () => (await import('./start.ts')).benchStart(),
};
