// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = {
  rules: {
    bias: 4.51,
    dissent: -4.45,
    rival: -3.54,
    unlike: -1.2,
    list: 1,
    unfamiliar: -0.85,
  },
  recovery: {
    bias: 0.71,
    odds: 0.72,
    ruled: -0.76,
    familiarity: -0.15,
    detail: -1.15,
  },
};
