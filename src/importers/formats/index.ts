export { donjon } from './donjon.ts';
export { osrlib } from './osrlib.ts';
export { watabou } from './watabou.ts';
