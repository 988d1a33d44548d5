// A candidate with its evidence.
import type { Candidate } from '../candidates/candidate.js';

export interface Option extends Candidate {
  /** The same for the candidates that give one value. */
  readonly meaning: string;
  /** The names of what is true of it. Each has a weight. */
  readonly evidence: string[];
  /** No label, class or key calls it the field. */
  isUnnamed?: boolean;
}

export const isShown = ({ span, element }: Candidate): boolean => span !== undefined || element !== undefined;

/** For what its markup names the field as plainly as a class would. */
export function noteNamed({ evidence }: Option): void {
  evidence.push(...['named', 'named:own', 'named:whole', 'tier:own'].filter((name) => !evidence.includes(name)));
}
