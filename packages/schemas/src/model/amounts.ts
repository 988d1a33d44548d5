// What tells a price from the amounts around it.
import type { Sought } from '../candidates/candidate.js';
import { PATTERNS } from '../kinds/shapes.js';
import { buyControlsOn } from '../reading/buying.js';
import { type Reading, stepOf } from '../reading/reading.js';
import type { Texts } from '../reading/texts.js';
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

/** What is taken off the price, and what comes on top of it. */
const SAVING =
  /(?:^|\P{L})(?:save[sd]?|savings?|(?:get|save) up to|spar(?:e|en|st)|ersparnis|économisez?|ahorras?|economize|risparmi\p{L}*|bespaar)(?: of)?:? ?$|^\(?[-−+] ?$/iu;
const AFTER_SAVING =
  /^\)? ?(?:off|savings?|cash ?back|credit|coupon|rabatt|gespart|de (?:desconto|descuento|réduction)|(?:for )?(?:shipping|delivery|postage|versand)(?! ?\p{L}))(?!\p{L})/iu;
/** A price by the kilo or the month, which is the price only where there is no other. */
const RATE =
  /^ ?(?:(?:\/|per|pro|par|por|al) ?(?:\d+(?:[.,]\d+)? ?)?(?:k?g|m?l|m[²2]?|(?:fl\.? )?oz|ounce|lb|litre|liter|count|unit|stück|mo|mth|month|monat|mois|m[eê]s)|mtl|a month|monthly|em \d+x)(?!\p{L})/iu;

/** The words before and after an amount, in its own text or else in the next ones of its line. */
function wordsAround(texts: Texts, option: Option): [lead: string, trail: string] {
  const {
    span,
    form,
    texts: [text],
  } = option;
  const [amount, another] = span && form !== 'match' ? (PATTERNS.money?.(text) ?? []) : [];
  const { start, end } = amount && !another ? amount : { start: 0, end: text.length };
  const [before, after] = [(option.before ?? '') + text.slice(0, start), text.slice(end) + (option.after ?? '')];
  if (!span) return [before, after];
  const beside = (own: number, step: number) =>
    texts.lines[own + step] === texts.lines[own] ? texts.text(own + step) : '';
  return [(!/[\p{L}+−-]/u.test(before) && beside(span.first, -1)) || before, after || beside(span.last, 1)];
}

/** The `99` of `$ 149 99`. */
function isCents(texts: Texts, { span, texts: [text] }: Option): boolean {
  return (
    span !== undefined &&
    /^[.,]?\d\d(?: ?\p{Sc})?$/u.test(text) &&
    /\d[.,]?$/.test(texts.text(span.first - 1)) &&
    texts.lines[span.first - 1] === texts.lines[span.first] &&
    !/[.,]\d\d$/.test(texts.text(span.first - 1))
  );
}

/** How far an amount is from the control that buys it. */
function noteBuying(reading: Reading, amounts: readonly Option[]): void {
  const controls = buyControlsOn(reading);
  const first = controls.find(({ nth }) => nth >= (reading.headline?.first ?? 0)) ?? controls.at(-1);
  if (!first) return;
  for (const { span, evidence } of amounts) {
    const away = first.nth - (span?.first ?? 0);
    evidence.push(away < 0 ? 'pastBuying' : 'beforeBuying', `toBuying:${stepOf(away, 6)}`);
  }
}

const isFormer = ({ evidence }: Option) => evidence.includes('struck') || evidence.includes('former');

/**
 * Without instalments, charges, savings, thresholds and the parts of a longer amount. A price that is struck out is never the
 * one to pay while another stands beside it, and that names it the former price as plainly as a class would.
 */
export function weighAmounts(reading: Reading, options: readonly Option[], { field: { kind } }: Sought): Option[] {
  const { texts } = reading;
  const isPrice = kind === 'price' || kind === 'old_price';
  const possible = options.filter((option) => {
    const { evidence, after } = option;
    if (isCents(texts, option) || (after ? CENTS.test(after) : evidence.includes('goesOn'))) return false;
    const [lead, trail] = wordsAround(texts, option);
    const isOther = [INSTALMENTS, CHARGE, THRESHOLD, SAVING].some((words) => words.test(lead.slice(-60)));
    return !isPrice || !(isOther || AFTER_SAVING.test(trail));
  });
  const rates = possible.filter((option) => isPrice && RATE.test(wordsAround(texts, option)[1]));
  const isNear = ({ span: one }: Option, { span: other }: Option, reach: number) =>
    one !== undefined && other !== undefined && Math.abs(one.first - other.first) <= reach;
  const yields = (rate: Option) =>
    possible.some((other) => !rates.includes(other) && Number(other.meaning) > 0 && isNear(rate, other, 2 * NEAR));
  const whole = possible.filter((option) => !rates.includes(option) || !yields(option));
  const amounts = whole.filter(({ span, meaning }) => span && Number(meaning) > 0);
  noteBuying(reading, amounts);
  const replaced = new Set<Option>();
  for (const option of amounts) {
    const { meaning, evidence } = option;
    const beside = amounts.filter((other) => other.meaning !== meaning && isNear(option, other, NEAR));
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
