import { learn, WrapperError } from '@ternary/wrapper';
import type { Algorithm } from './algorithm.js';
import { exAlg, fivaTech, roadRunner } from './baselines/index.js';
import { EvaluationError } from './errors.js';
import { paper } from './paper.js';
import { extractorOf } from './wrapper-extractor.js';

export type AlgorithmName = 'roadrunner' | 'exalg' | 'fivatech' | 'paper' | 'default';

const ternary: Algorithm = (pages, { maxBytes, maxDepth } = {}) => {
  try {
    const wrapper = learn(pages, { maxBytes, maxDepth });
    return extractorOf(wrapper, { maxBytes, maxDepth });
  } catch (error) {
    throw error instanceof WrapperError ? new EvaluationError('no-template', error.message) : error;
  }
};

export const algorithms: Readonly<Record<AlgorithmName, Algorithm>> = {
  roadrunner: roadRunner,
  exalg: exAlg,
  fivatech: fivaTech,
  paper,
  default: ternary,
};
