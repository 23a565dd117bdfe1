import type { Stop } from './walkthrough.ts';

function through(...places: string[]): Stop[] {
  return places.map((place) => [place]);
}

export const STARTER: Stop[] = [
  ['1/1'],
  ['1/2', 'take'],
  ['1/3', 'take'],
  ['1/6', 'Take the First Flame', 'take'],
  ['1/8'],
  ['1/10', 'Hold up the First Flame', 'Light the Great Lantern', 'take'],
  ['town'],
];

const TO_THE_PUMP_HALLS: Stop[] = [
  ...through('1/1', '1/3'),
  ['1/4', "Hear the union's demands"],
  ['1/6'],
  ['1/10', 'take'],
  ['1/4', 'Hand over the banner'],
  ['1/9'],
  ['1/12', 'Pull the lever'],
  ['town'],
  ...through('2/1', '2/2', '2/5', '2/10'),
];

const TO_THE_COURT: Stop[] = [...through('2/13', '3/1'), ['3/2']];

const TO_THE_MAYOR: Stop[] = [['3/8', 'Ring for the carriage'], ['2/5', 'Start the Great Pump'], ['town']];

export const ASSIZE_BY_SETTLEMENT: Stop[] = [
  ...TO_THE_PUMP_HALLS,
  ['2/11', 'Throw it a sandwich', 'take'],
  ['2/3', 'Ask about the pump', 'Hand over the governor'],
  ['2/9', 'Look behind the sampler'],
  ['2/8', 'take'],
  ['1/4', 'Hand over the strike fund', 'Give Nib the deed'],
  ['town'],
  ...TO_THE_COURT,
  ['3/2', 'Take the oath'],
  ['3/7', 'Present a settlement'],
  ...TO_THE_MAYOR,
];

export const ASSIZE_BY_CERTIFICATE: Stop[] = [
  ...TO_THE_PUMP_HALLS,
  ['2/11', 'Throw it a sandwich'],
  ['2/6'],
  ['2/7', "Take the Tipstaff's bribe"],
  ['2/8', 'take'],
  ['town', 'Spend the bribe'],
  ...TO_THE_COURT,
  ['3/4', 'open chest', 'take'],
  ['3/2', 'Take the oath'],
  ['3/7', 'Enter the certificate in evidence'],
  ...TO_THE_MAYOR,
];
