// What tells a price from the amounts around it.
import type { Sought } from '../candidates/candidate.js';
import { PATTERNS } from '../kinds/shapes.js';
import { buyControlsOn } from '../reading/buying.js';
import { termsOf } from '../reading/mentions.js';
import { type Reading, stepOf } from '../reading/reading.js';
import type { Texts } from '../reading/texts.js';
import { fieldOfKind } from '../schemas.js';
import { noteNamed, type Option } from './option.js';

/** Amounts stand together within this many texts. */
const NEAR = 4;
/** And by the headline within this many. */
const BY_HEADLINE = 16;
/** And under the heading of a table of charges within this many. */
const CHARGES_REACH = 24;
/** No sale takes off more than two thirds. A smaller amount is an instalment or a saving. */
const MAX_RATIO = 3;

const CENTS = /^ (?:\p{L}{1,3} )?\d\d? (?:cent|pence)/iu;
const INSTALMENTS =
  /\d ?(?:[x×]|(?:[\p{L}-]+ ){0,2}(?:payments|instal+ments|raten|parcelas|vezes|cuotas|meses|fois|rate))(?: \p{L}+){0,3}:? ?$/iu;
const CHARGE =
  /(?:^|[^\p{L} ] ?)(?:shipping|delivery|postage|versand\p{L}*|livraison|env[ií]o|frete|(?:spese di )?spedizione|verzendkosten|doprava|dostawa|frakt|доставка|배송비|送料)(?: \p{L}+)?:? ?$/iu;
const THRESHOLD =
  /(?:^|\s)(?:over|above|orders? of|spend|über|dès|acima de|superiores? a|vanaf een bestelling van) ?$/iu;
/** A price that is called so takes the place of a higher one beside it. */
const NOW = /(?:^|\s)(?:now|now only|sale price|jetzt|jetzt nur|ahora|maintenant):? ?$/i;

/** What is taken off the price, and what comes on top of it. */
const SAVING =
  /(?:^|\P{L})(?:save[sd]?|savings?|(?:get|save) up to|spar(?:e|en|st)|ersparnis|économisez?|ahorras?|economize|risparmi\p{L}*|bespaar|ušetříte|oszczędzasz|экономия)(?: of)?:? ?$|^\(?[-−+] ?$/iu;
const AFTER_SAVING =
  /^\)? ?(?:off|savings?|cash ?back|credit|coupon|rabatt|gespart|de (?:desconto|descuento|réduction)|(?:for )?(?:shipping|delivery|postage|versand)(?! ?\p{L}))(?!\p{L})/iu;
/** A price by the kilo or the month, which is the price only where there is no other. */
const RATE =
  /^ ?(?:(?:\/|per|pro|par|por|al) ?(?:\d+(?:[.,]\d+)? ?)?(?:k?g|m?l|m[²2]?|(?:fl\.? )?oz|ounce|lb|litre|liter|count|unit|stück|mo|mth|month|monat|mois|m[eê]s)|mtl|a month|monthly|em \d+x)(?!\p{L})/iu;

const TAX = String.raw`(?:\d\d? ?% ?)?(?:vat|tax|gst|mwst|ust|tva|iva|btw|dph|moms|mva|alv|kdv|áfa|ндс|пдв)`;
const WITHOUT_TAX = new RegExp(
  String.raw`(?<!\p{L})(?:(?:ex[ck]?l?|excluding|without|plus|zzgl|ohne|hors|sin|sem|más|senza|bez|без|e?ks?kl|u)[. /]+${TAX}|\+ ?${TAX}|${TAX} (?:excl\p{L}*|esclusa|no incl\p{L}*|hariç)|ht|nett[oó])(?!\p{L})|税抜|税別`,
  'iu',
);
/** No tax is higher. */
const MAX_TAXED = 1.28;
/** A label or an instalment's count is spread over at most so many texts. */
const LEAD_TEXTS = 4;

/** The words before and after an amount: in its own text, or else in the next ones of its line, or in the label before it. */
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
  const isOnLine = (nth: number) => texts.lines[nth] === texts.lines[nth < span.first ? span.first : span.last];
  const previous = texts.text(span.first - 1);
  let lead =
    (!/[\p{L}+−-]/u.test(before) && (isOnLine(span.first - 1) || previous.endsWith(':')) && previous) || before;
  // `3`, `x` and `de` may have an element each.
  for (
    let nth = span.first - 2;
    lead !== before && /^\p{L}{1,2}(?: \p{L}+)?$/u.test(lead) && nth >= span.first - LEAD_TEXTS;
    nth--
  )
    if (isOnLine(nth)) lead = `${texts.text(nth)} ${lead}`;
  return [lead.slice(-60), after || (isOnLine(span.last + 1) ? texts.text(span.last + 1) : '')];
}

/** Words between two amounts are the label of the second if they end in a colon. */
function isWithoutTax([lead, trail]: readonly string[]): boolean {
  const label = /[:：]\s*$/.test(lead) || !/\d/.test(lead) ? lead : '';
  return WITHOUT_TAX.test(label) || (!/[:：]/.test(trail) && WITHOUT_TAX.test(trail.slice(0, 24).split(/\d[.,]\d/)[0]));
}

/** The `99` of `$ 149 99`. */
function isCents(texts: Texts, { span, texts: [text] }: Option): boolean {
  return (
    span !== undefined &&
    /^[.,]?\d\d(?: ?\p{Sc})?$/u.test(text) &&
    /\d[.,]?$/.test(texts.text(span.first - 1)) &&
    (texts.lines[span.first - 1] === texts.lines[span.first] || /[.,]$/.test(texts.text(span.first - 1))) &&
    !/[.,]\d\d$/.test(texts.text(span.first - 1))
  );
}

/** Whether an amount is in a table that a heading such as `Delivery` is over. */
function isInTableOfCharges(reading: Reading, { span }: Option): boolean {
  const { texts } = reading;
  if (!span || !reading.tagsAround(span).includes('td')) return false;
  const heading = texts.tagged('h1', 'h2', 'h3', 'h4', 'caption').findLast((at) => texts.next[at] < span.first);
  const nth = texts.next[heading ?? 0];
  return heading !== undefined && span.first - nth <= CHARGES_REACH && CHARGE.test(texts.text(nth).slice(0, 60));
}

/** A number that nothing calls money is a price only where something can be bought. */
function isMereNumber(reading: Reading, { span, texts: [text], evidence }: Option): boolean {
  const isBare = span !== undefined && /^[\d.,' ]+$/.test(text);
  return (
    isBare && !evidence.some((name) => /^(?:tier:|inNamed|under:)/.test(name)) && buyControlsOn(reading).length === 0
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

const FORMER = fieldOfKind('old_price', 'old_price');

/** By a label in any language: before it, or after it if the two have an element to themselves. */
function isCalledFormer({ texts, phraseOf }: Reading, { span }: Option, [lead, trail]: readonly string[]): boolean {
  const isPair = (label: number) =>
    span !== undefined &&
    label >= 0 &&
    label < texts.length &&
    texts.countIn(texts.around(Math.min(label, span.first), Math.max(label, span.last))) === span.last - span.first + 2;
  const [first, last] = [span?.first ?? 0, span?.last ?? 0];
  const label =
    isPair(last + 1) && !/\p{L}/u.test(lead) ? trail : lead || (isPair(first - 1) ? texts.text(first - 1) : '');
  const match = termsOf(FORMER).in(phraseOf(label.split(/\d/).at(-1) ?? ''));
  return match?.place === 'whole' && match.tier !== 'word';
}

/** Without the replaced prices, wherever they are declared; the zeros of an empty cart or an unfilled template; and a script's cents. */
function withoutStale({ headline }: Reading, options: readonly Option[], replaced: ReadonlySet<Option>): Option[] {
  const shown = options.filter((option) => option.span && !replaced.has(option) && Number(option.meaning) > 0);
  const stale = new Set([...replaced].map(({ meaning }) => meaning));
  for (const { meaning } of shown) stale.delete(meaning);
  const inCents = new Set(options.map(({ meaning }) => Number(meaning) && String(Math.round(100 * Number(meaning)))));
  const isOneNear = shown.some(
    ({ span, isAmongOthers }) => !isAmongOthers && Math.abs((span?.first ?? 0) - (headline?.first ?? 0)) <= BY_HEADLINE,
  );
  return options.filter((option) => {
    const { declared, meaning, texts, evidence } = option;
    if (meaning === '0' && (declared ? shown.length > 0 : option.isAmongOthers)) return false;
    if (!declared) return !replaced.has(option);
    if (isOneNear && !shown.some((other) => other.meaning === meaning)) evidence.push('againstShown');
    return !stale.has(meaning) && !inCents.has(texts[0]);
  });
}

const signOf = (text: string) => text.replace(/[\d\s.,]/g, '');

/** Two amounts with no word between them, or with the percentage by which they differ, are a former price and the price. */
function notePairs(
  texts: Texts,
  { span, form, texts: [text], meaning, evidence }: Option,
  beside: readonly Option[],
): void {
  const first = span?.first ?? 0;
  const around = Array.from({ length: 2 * NEAR + 1 }, (_, nth) => texts.text(first - NEAR + nth).slice(0, 40)).join(
    ' ',
  );
  const percentages = [...around.matchAll(/(\d\d?) ?%/g)].map(([, digits]) => Number(digits));
  const found = new Set<string>();
  for (const other of beside) {
    const [own, theirs] = [Number(meaning), Number(other.meaning)];
    const [side, off] = [
      own < theirs ? 'lower' : 'higher',
      100 - (100 * Math.min(own, theirs)) / Math.max(own, theirs),
    ];
    if (percentages.some((each) => Math.abs(each - off) < 1)) found.add(`${side}ByPercentage`);
    const isAdjacent = other.span?.first === (span?.last ?? 0) + 1 || other.span?.last === first - 1;
    if (isAdjacent && other.form === 'whole' && form === 'whole' && signOf(other.texts[0]) === signOf(text))
      found.add(`${side}OfPair`);
  }
  evidence.push(...found);
}

/** Where labels follow their amounts, the one before this is another's. */
const isFormer = ({ evidence }: Option) =>
  evidence.includes('struck') ||
  (evidence.includes('former') && !(evidence.includes('next:name') && evidence.includes('next:whole:tight')));

/**
 * Without instalments, charges, savings, thresholds and the parts of a longer amount. A price that is struck out is never the
 * one to pay while another stands beside it, and that names it the former price as plainly as a class would.
 */
export function weighAmounts(reading: Reading, options: readonly Option[], { field: { kind } }: Sought): Option[] {
  const { texts } = reading;
  const isPrice = kind === 'price' || kind === 'old_price';
  const words = new Map(options.map((option) => [option, wordsAround(texts, option)]));
  const around = (option: Option) => words.get(option) as [string, string];
  const possible = options.filter((option) => {
    const { evidence, after } = option;
    if (isCents(texts, option) || (after && !/^[.,]$/.test(after) ? CENTS.test(after) : evidence.includes('goesOn')))
      return false;
    if (isMereNumber(reading, option)) return false;
    const [lead, trail] = around(option);
    const isOther = [INSTALMENTS, CHARGE, THRESHOLD, SAVING].some((words) => words.test(lead));
    return !isPrice || !(isOther || AFTER_SAVING.test(trail) || isInTableOfCharges(reading, option));
  });
  const rates = possible.filter((option) => isPrice && RATE.test(around(option)[1]));
  const isNear = ({ span: one }: Option, { span: other }: Option, reach: number) =>
    one !== undefined && other !== undefined && Math.abs(one.first - other.first) <= reach;
  const yields = (rate: Option) =>
    possible.some((other) => !rates.includes(other) && Number(other.meaning) > 0 && isNear(rate, other, 2 * NEAR));
  const whole = possible.filter((option) => !rates.includes(option) || !yields(option));
  const amounts = whole.filter(({ span, meaning }) => span && Number(meaning) > 0);
  noteBuying(reading, amounts);
  const replaced = new Set<Option>();
  for (const option of amounts)
    if (!isFormer(option) && isCalledFormer(reading, option, around(option))) option.evidence.push('former');
  for (const option of amounts) {
    const { meaning, evidence } = option;
    const beside = amounts.filter((other) => other.meaning !== meaning && isNear(option, other, NEAR));
    const ratios = beside.map((other) => Number(other.meaning) / Number(meaning));
    if (ratios.some((ratio) => ratio > 1 && ratio < MAX_RATIO)) evidence.push('belowNeighbour');
    if (ratios.some((ratio) => ratio >= MAX_RATIO)) evidence.push('farBelowNeighbour');
    if (ratios.some((ratio) => ratio < 1 && ratio > 1 / MAX_RATIO)) evidence.push('aboveNeighbour');
    if (isWithoutTax(around(option))) {
      evidence.push('withoutTax');
      if (ratios.some((ratio, nth) => ratio > 1 && ratio < MAX_TAXED && !isFormer(beside[nth])))
        evidence.push('belowTaxed');
    } else if (
      beside.some((other, nth) => ratios[nth] < 1 && ratios[nth] > 1 / MAX_TAXED && isWithoutTax(around(other)))
    )
      evidence.push('taxed');
    if (isFormer(option) && ratios.some((ratio) => ratio < 1)) evidence.push('formerAboveNeighbour');
    if (beside.length > 0) notePairs(texts, option, beside);
    if (beside.some(isFormer)) evidence.push('besideFormer');
    const isUndercut = beside.some((other, nth) => ratios[nth] < 1 && !isFormer(other) && !isWithoutTax(around(other)));
    const isOutbid = beside.some(
      ({ before = '' }, nth) => ratios[nth] < 1 && ratios[nth] > 1 / MAX_RATIO && NOW.test(before),
    );
    if (
      isOutbid ||
      (isUndercut && isFormer(option) && (evidence.includes('struck') || evidence.includes('aboveNeighbour')))
    )
      replaced.add(option);
  }
  if (kind !== 'old_price') return withoutStale(reading, whole, replaced);
  for (const option of replaced) noteNamed(option);
  // Only a class or a label can say that any other amount is the former one.
  return whole.filter((option) => isFormer(option) || option.evidence.some((name) => /^(?:tier:|aboveN)/.test(name)));
}
