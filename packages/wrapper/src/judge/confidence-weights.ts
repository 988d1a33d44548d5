// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = {
  rules: {
    bias: 4.45,
    dissent: -4.69,
    rival: -4.07,
    unlike: -1.26,
    list: 1.17,
    unfamiliar: -0.89,
  },
  recovery: {
    bias: 0.96,
    odds: 0.65,
    ruled: -0.43,
    familiarity: 0.09,
    detail: -1.2,
  },
};
