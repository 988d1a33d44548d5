export { exAlg } from './exalg.js';
export { fivaTech } from './fivatech.js';
export { roadRunner } from './roadrunner.js';
