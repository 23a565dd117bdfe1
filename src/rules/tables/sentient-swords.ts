import { z } from 'zod';
import { column } from './reader.ts';
import { faces, rolledTableReader } from './rolled.ts';

export const sentientSwordsTable = rolledTableReader(
  'sentient-swords',
  z.object({ roll: faces, sensory: column.number, extraordinary: column.number }),
);

export const swordPowerTable = rolledTableReader('sword-power', z.object({ roll: faces, power: column.link }));
