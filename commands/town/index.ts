export { dismiss, hire, interviewApplicant } from './hire.ts';
export { prepare } from './prepare.ts';
export { refXp } from './ref-xp.ts';
export { makeCamp, rest } from './rest.ts';
export { shopBuy, shopRestock, shopSell } from './shop.ts';
export { temple } from './temple.ts';
