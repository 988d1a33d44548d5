// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = {
  rules: {
    bias: 4.55,
    dissent: -4.97,
    rival: -3.83,
    unlike: -1.6,
    list: 1.12,
    unfamiliar: -0.83,
  },
  recovery: {
    bias: 0.59,
    odds: 0.96,
    ruled: -0.99,
    familiarity: -0.47,
    detail: -0.78,
  },
};
