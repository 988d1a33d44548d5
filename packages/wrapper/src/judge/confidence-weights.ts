// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = {
  rules: {
    bias: 4.43,
    dissent: -4.65,
    rival: -3.71,
    unlike: -1.14,
    list: 1.05,
    unfamiliar: -1.51,
  },
  recovery: {
    bias: 0.76,
    odds: 0.87,
    ruled: -0.39,
    familiarity: -0.8,
  },
};
