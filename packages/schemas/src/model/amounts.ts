// What tells a price from the amounts around it.
import type { Sought } from '../candidates/candidate.js';
import type { Reading } from '../reading/reading.js';
import { noteNamed, type Option } from './option.js';

/** Amounts stand together within this many texts. */
const NEAR = 4;
/** No sale takes off more than two thirds. A smaller amount is an instalment or a saving. */
const MAX_RATIO = 3;

const CENTS = /^ (?:\p{L}{1,3} )?\d\d? (?:cent|pence)/iu;
const INSTALMENTS =
  /\d ?(?:[x×]|(?:[\p{L}-]+ ){0,2}(?:payments|instal+ments|raten|parcelas|vezes|cuotas|fois|rate))(?: \p{L}+){0,3}:? ?$/iu;
const CHARGE =
  /(?:^|[^\p{L} ] ?)(?:shipping|delivery|postage|versand\p{L}*|livraison|env[ií]o|frete|spedizione|verzendkosten|送料)(?: \p{L}+)?:? ?$/iu;
const THRESHOLD =
  /(?:^|\s)(?:over|above|orders? of|spend|über|dès|acima de|superiores? a|vanaf een bestelling van) ?$/iu;
/** A price that is called so takes the place of a higher one beside it. */
const NOW = /(?:^|\s)(?:now|now only|sale price|jetzt|jetzt nur|ahora|maintenant):? ?$/i;

const isFormer = ({ evidence }: Option) => evidence.includes('struck') || evidence.includes('former');

/**
 * Without instalments, charges, thresholds and the first digits of a longer amount. A price that is struck out is never the one to pay while another stands
 * beside it, and that names it the former price as plainly as a class would.
 */
export function weighAmounts({ texts }: Reading, options: readonly Option[], { field: { kind } }: Sought): Option[] {
  const isPrice = kind === 'price' || kind === 'old_price';
  const whole = options.filter((option) => {
    const { evidence, span, before = '', after } = option;
    if (after ? CENTS.test(after) : evidence.includes('goesOn')) return false;
    const lead =
      span && !/\p{L}/u.test(before) && texts.lines[span.first - 1] === texts.lines[span.first]
        ? texts.text(span.first - 1)
        : before;
    return !isPrice || !(INSTALMENTS.test(lead) || CHARGE.test(lead) || THRESHOLD.test(lead));
  });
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
    const isOutbid = beside.some(
      ({ before = '' }, nth) => ratios[nth] < 1 && ratios[nth] > 1 / MAX_RATIO && NOW.test(before),
    );
    if (
      isOutbid ||
      (isUndercut && isFormer(option) && (evidence.includes('struck') || evidence.includes('aboveNeighbour')))
    )
      replaced.add(option);
  }
  if (kind !== 'old_price') return whole.filter((option) => !replaced.has(option));
  for (const option of replaced) noteNamed(option);
  // Only a class or a label can say that any other amount is the former one.
  return whole.filter((option) => isFormer(option) || option.evidence.some((name) => /^(?:tier:|aboveN)/.test(name)));
}
