import type { Automaton } from './automaton.js';
import { Budget } from './budget.js';
import { eliminate } from './eliminate.js';
import { AutomataError } from './errors.js';
import { minimize } from './minimize.js';
import { type Regex, re } from './regex.js';
import { untangle } from './residuals.js';
import { reverse } from './reverse.js';
import { Scope } from './scope.js';
import type { Term } from './terms.js';

/** A DFA this much larger than the input will not give a shorter expression. */
const TRIAL_GROWTH = 4;
/** Small inputs are cheap to try anyway. */
const MIN_TRIAL_STATES = 2000;
/** Untangling tests an inclusion for each pair of states. */
const MAX_UNTANGLED_STATES = 16;
/** It must save a quarter: `[^ p]* p .*` says where the first p is, and an untangled form can be a riddle. */
const UNTANGLED_SHARE = 0.75;
/** A later attempt may grow to this multiple of the best result, since its last steps can still shrink it. */
const OVERSHOOT = 4;

/**
 * Eliminates states from several automata for the language and keeps the shortest result. The minimal DFA gives
 * `[^ p]* p`; the mirrored one gives `[^ p]* q` and `.* p . .`; the untangled one gives `.* p q .*`; the automaton as
 * given keeps what its author wrote.
 */
export function toRegex(scope: Scope, automaton: Automaton, maxSize: number): Regex {
  if (!automaton.states.some((state) => state.accepting)) return re.nothing;
  const { maxStates } = scope.budget;
  const modest = Math.min(maxStates, Math.max(MIN_TRIAL_STATES, TRIAL_GROWTH * automaton.states.length));
  let refusal: AutomataError | undefined;
  const attempt = <T>(states: number, run: (trial: Scope) => T): T | undefined => {
    try {
      return run(new Scope(scope.alphabet, new Budget('toRegex', states)));
    } catch (error) {
      if (!(error instanceof AutomataError)) throw error;
      refusal = error;
      return undefined;
    }
  };
  const forward = attempt(modest, (trial) => minimize(trial, automaton));
  const backward = attempt(modest, (trial) => reverse(trial, minimize(trial, reverse(trial, automaton))));
  const small = forward && forward.states.length <= MAX_UNTANGLED_STATES;
  const untangled = small ? attempt(modest, (trial) => untangle(trial, forward)) : undefined;

  // The smallest goes first, and its result cuts the others short.
  const candidates = [forward, backward, automaton].filter((candidate) => candidate !== undefined);
  let best: Term | undefined;
  const shorten = (candidate: Automaton): Term | undefined => {
    const limit = best ? Math.min(maxSize, OVERSHOOT * (best.size + 1)) : maxSize;
    return attempt(maxStates, (trial) => eliminate(trial, candidate, limit));
  };
  for (const candidate of candidates.sort((a, b) => a.states.length - b.states.length)) {
    const term = shorten(candidate);
    if (term && (!best || term.length < best.length)) best = term;
  }
  const term = untangled && shorten(untangled);
  if (term && (!best || term.size < UNTANGLED_SHARE * best.size)) best = term;
  if (!best) throw refusal;
  return best.regex;
}
