import { BENCHES } from './benches.ts';

const rows = await BENCHES[process.argv[2] ?? '']?.();
process.send?.(rows ?? [], () => process.disconnect());
