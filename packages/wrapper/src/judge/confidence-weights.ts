// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = {
  rules: {
    bias: 4.52,
    dissent: -4.63,
    rival: -3.96,
    unlike: -1.42,
    list: 1.31,
    unfamiliar: -1.09,
  },
  recovery: {
    bias: 0.83,
    odds: 0.84,
    ruled: -0.76,
    familiarity: -1,
  },
};
