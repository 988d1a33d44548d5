// A candidate with its evidence.
import type { Candidate } from '../candidates/candidate.js';

export interface Option extends Candidate {
  /** The same for the candidates that give one value. */
  readonly meaning: string;
  /** The names of what is true of it. Each has a weight. */
  readonly evidence: string[];
  /** No label, class or key calls it the field. */
  isUnnamed?: boolean;
  /** It stands in a card or a cart. */
  isAmongOthers?: boolean;
}

export const isShown = ({ span, element }: Candidate): boolean => span !== undefined || element !== undefined;

const noting =
  (names: readonly string[]) =>
  ({ evidence }: Option): void => {
    evidence.push(...names.filter((name) => !evidence.includes(name)));
  };

/** For what its markup names the field as plainly as a class would. */
export const noteNamed: (option: Option) => void = noting(['named', 'named:own', 'named:whole', 'tier:own']);

/** And as plainly as a label before it would, as links to `/tags/…` do. */
export const noteLabelled: (option: Option) => void = noting([
  'previous',
  'previous:whole',
  'previous:whole:tight',
  'previous:size:0',
]);
