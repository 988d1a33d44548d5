// What may be the day on which a page was published.
import { metaTagsOf, textOfJson, typesOf } from '@ternary/page';
import { TokenKind, wordsOf } from '@ternary/tokenizer';
import { columnOf } from '@ternary/values';
import { type Candidate, Candidates } from '../kind.js';
import { type Reading, stepOf } from '../reading.js';

const YEAR = '(?:19|20)\\d\\d';
const MONTH = '\\p{L}{3,12}\\.?';
const DAY = '[0-3]?\\d(?:st|nd|rd|th|er|\\.)?';
/** Loosely: `@ternary/values` decides which of these are dates. */
const DATE = new RegExp(
  `(?<!\\d)(?:${YEAR} ?[-/.年년] ?\\d\\d? ?[-/.月월] ?\\d\\d?[日일]?|\\d\\d?[-/.]\\d\\d?[-/.]${YEAR}|\\d\\d?/\\d\\d?/\\d\\d|` +
    `${DAY}[ -](?:de |of )?${MONTH},?[ -](?:de )?${YEAR}|(?<!\\p{Lu})\\p{Lu}${MONTH.replace('3,12', '2,8')} ${DAY},? ${YEAR})(?!\\d)`,
  'gu',
);
const DATE_KEY = /date|time|publish|modified|created|issued/i;
/** A date in a longer block is one that the text speaks of. */
const MAX_DATELINE_LENGTH = 200;
/** Texts that look like dates are tried up to this many. */
const MAX_TRIED = 100;

/** The text before its first date. */
export function beforeDate(text: string): string {
  const at = /\d/.test(text) ? text.search(DATE) : -1;
  return at < 0 ? text : text.slice(0, at);
}

/** As `2025-06-04`, in the page's own time zone. */
function dayOf(text: string, lang: string | undefined): string | undefined {
  const written = text.slice(0, MAX_DATELINE_LENGTH).match(DATE)?.[0];
  if (!written) return undefined;
  // A locale's conventions are slow to load, and most dates need none.
  const hints = /^\d\d?\D\d/.test(written) ? [{ lang }] : [{}, { lang }];
  for (const hint of hints) {
    const { value } = columnOf([written], hint).read(written);
    if (typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value))) return value;
  }
  return undefined;
}

export function dateCandidates(reading: Reading): Candidate[] {
  const { tokens, layout, things, page } = reading;
  const lang = tokens.attribute(0, 'lang');
  const candidates = new Candidates();
  let tried = 0;
  const add = (text: string | undefined, evidence: string[], nth?: number): void => {
    const day = text && tried++ < MAX_TRIED ? dayOf(text, lang) : undefined;
    if (day) candidates.add(day, day, evidence, nth === undefined ? [] : reading.placeOf(nth));
  };

  add(/\/(?:19|20)\d\d[/-]\d\d[/-]\d\d(?!\d)/.exec(page.url ?? '')?.[0], ['address']);
  for (const { key, content } of metaTagsOf(tokens))
    if (DATE_KEY.test(key)) add(content, ['meta', ...wordsOf(key).map((word) => `meta:${word}`)]);
  for (const thing of things) {
    const isArticle = typesOf(thing).some((type) => /article|posting/i.test(type));
    for (const key of ['datePublished', 'dateCreated', 'dateModified'])
      add(textOfJson(thing[key]), [key, `${key}:${isArticle ? 'article' : 'other'}`]);
  }
  let shown = 0;
  for (const [nth, { text, from, to }] of layout.blocks.entries()) {
    if (text.length > MAX_DATELINE_LENGTH || reading.isOfAnotherPage(nth)) continue;
    const labelOf = (index: number) =>
      wordsOf(text.slice(0, index) || (layout.blocks[nth - 1]?.text.slice(-30) ?? '')).slice(-3);
    const written = /\d\d/.test(text) ? [...text.matchAll(DATE)] : [];
    for (const { 0: date, index } of written) {
      const labels = labelOf(index).map((word) => `label:${word}`);
      add(
        date,
        ['written', `order:${stepOf(shown++)}`, `beside:${stepOf((text.length - date.length) >> 2)}`, ...labels],
        nth,
      );
    }
    for (let at = from; at <= to; at++)
      if (tokens.kinds[at] === TokenKind.Open && tokens.name(at) === 'time')
        add(tokens.attribute(at, 'datetime'), ['time'], written.length > 0 ? undefined : nth);
  }
  candidates.markRivalsOf('datePublished');
  const all = candidates.all.sort((a, b) => a.value.localeCompare(b.value));
  all[0]?.evidence.add('earliest');
  all.at(-1)?.evidence.add('latest');
  return all;
}
