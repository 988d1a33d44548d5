// What tells a price from the amounts around it.
import type { Sought } from '../candidates/candidate.js';
import type { Option } from './option.js';

/** Amounts stand together within this many texts. */
const NEAR = 4;
/** No sale takes off more than two thirds. A smaller amount is an instalment or a saving. */
const MAX_RATIO = 3;

const isFormer = ({ evidence }: Option) => evidence.includes('struck') || evidence.includes('former');

/**
 * Without the first digits of a longer amount. A price that is struck out is never the one to pay while another stands
 * beside it, and that names it the former price as plainly as a class would.
 */
export function weighAmounts(options: readonly Option[], { field: { kind } }: Sought): Option[] {
  const whole = options.filter(({ evidence, after }) => after || !evidence.includes('goesOn'));
  const amounts = whole.filter(({ span, meaning }) => span && Number(meaning) > 0);
  const replaced = new Set<Option>();
  for (const option of amounts) {
    const { span, meaning, evidence } = option;
    const beside = amounts.filter(
      (other) => other.meaning !== meaning && Math.abs((other.span?.first ?? 0) - (span?.first ?? 0)) <= NEAR,
    );
    const ratios = beside.map((other) => Number(other.meaning) / Number(meaning));
    if (ratios.some((ratio) => ratio > 1 && ratio < MAX_RATIO)) evidence.push('belowNeighbour');
    if (ratios.some((ratio) => ratio >= MAX_RATIO)) evidence.push('farBelowNeighbour');
    if (ratios.some((ratio) => ratio < 1 && ratio > 1 / MAX_RATIO)) evidence.push('aboveNeighbour');
    if (beside.some(isFormer)) evidence.push('besideFormer');
    const isUndercut = beside.some((other, nth) => ratios[nth] < 1 && !isFormer(other));
    if (isUndercut && isFormer(option) && (evidence.includes('struck') || evidence.includes('aboveNeighbour')))
      replaced.add(option);
  }
  if (kind !== 'old_price') return whole.filter((option) => !replaced.has(option));
  for (const { evidence } of replaced)
    evidence.push(...['named', 'named:own', 'named:whole', 'tier:own'].filter((name) => !evidence.includes(name)));
  // Only a class or a label can say that any other amount is the former one.
  return whole.filter((option) => isFormer(option) || option.evidence.some((name) => /^(?:tier:|aboveN)/.test(name)));
}
