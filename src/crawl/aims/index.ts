export { ally, fallen, foe, here, party, patient, self } from './creatures.ts';
