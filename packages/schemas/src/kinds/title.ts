// What may be a page's title: its headings, and what it tells browsers and search engines.
import { metaOf, textOfJson, typesOf } from '@ternary/page';
import { headingLevelOf } from '@ternary/page/internal';
import { wordsOf } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { type Candidate, Candidates } from '../kind.js';
import { type Reading, stepOf } from '../reading.js';

const MAX_TITLE_LENGTH = 300;
/** What stands between a page's own title and the name of its site. */
const DIVIDER = /\s+[-–—|·•»/]+\s+|\s::\s/g;
/** A lesser heading counts only up to this many blocks after the start of the content. */
const REACH = 2;
/** A title that is shown stands within this many blocks before that. */
const OPENING_BLOCKS = 30;
/** Of the main headings, and of the lesser ones. */
const MAX_HEADINGS = 10;

function titleElementOf({ tokens }: Reading): string | undefined {
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.name(at) === 'svg') at = tokens.ends[at];
    else if (tokens.name(at) === 'title') return tokens.text(at + 1);
  }
  return undefined;
}

function declaredTitlesOf(reading: Reading): [source: string, text: string][] {
  const { tokens, things } = reading;
  const pages = things.filter((thing) =>
    typesOf(thing).some((type) => /article|posting|page$|product|question/i.test(type)),
  );
  const titles: [string, string | undefined][] = [
    ['headline', pages.map(({ headline }) => textOfJson(headline)).find(Boolean)],
    ['name', pages.map(({ name }) => textOfJson(name)).find(Boolean)],
    ['og', metaOf(tokens, 'og:title', 'twitter:title', 'citation_title')],
    ['title', titleElementOf(reading)],
  ];
  return titles.flatMap(([source, text]) => (text && text.length <= MAX_TITLE_LENGTH ? [[source, text]] : []));
}

/** From 0 to 4, by the words that the two have in common. */
function likenessOf(words: readonly string[], others: ReadonlySet<string>): number {
  const own = new Set(words);
  return Math.round((8 * [...own].filter((word) => others.has(word)).length) / (own.size + others.size));
}

export function titleCandidates(reading: Reading): Candidate[] {
  const { tokens, layout, start } = reading;
  const candidates = new Candidates();
  const declared = declaredTitlesOf(reading);
  const keys = declared.map(([, text]) => fold(text));
  const site = fold(metaOf(tokens, 'og:site_name') ?? '');
  const vocabularyOf = (text = '') => new Set(wordsOf(text.slice(0, MAX_TITLE_LENGTH)));
  const vocabularies = {
    declared: vocabularyOf(declared.at(-1)?.[1]),
    heading: vocabularyOf(layout.blocks[reading.heading]?.text),
    address: vocabularyOf(/[^/]*-[^/]*(?=\/?$)/.exec(reading.page.url?.slice(-MAX_TITLE_LENGTH) ?? '')?.[0]),
  };
  const opening = layout.blocks.slice(Math.max(0, start - OPENING_BLOCKS), start + REACH);
  const shown = new Set(opening.map(({ text }) => fold(text.slice(0, MAX_TITLE_LENGTH))));
  const add = (text: string, evidence: string[], place?: string[]): void => {
    const key = fold(text);
    const within = declared.flatMap(([source], nth) => (keys[nth].includes(key) ? `within:${source}` : []));
    const traits = [`words:${stepOf(text.split(' ').length)}`, ...(text.search(DIVIDER) >= 0 ? ['divided'] : [])];
    const words = wordsOf(text);
    for (const [name, known] of Object.entries(vocabularies))
      if (known.size > 0) traits.push(`like:${name}:${likenessOf(words, known)}`);
    if (shown.has(key)) traits.push('shown');
    if (site && key.includes(site)) traits.push(key === site ? 'isSite' : 'hasSite');
    candidates.add(key, text, [...evidence, ...within, ...traits], place);
  };

  const levels = layout.boxOf.map(headingLevelOf);
  const mains = levels.filter((level) => level === 1).length;
  const headings = [...levels.keys()].filter(
    (nth) => levels[nth] > 0 && layout.blocks[nth].text.length <= MAX_TITLE_LENGTH,
  );
  const lesser = headings.filter((nth) => levels[nth] > 1 && nth <= start + REACH).slice(-MAX_HEADINGS);
  for (const nth of [...headings.filter((each) => levels[each] === 1).slice(0, MAX_HEADINGS), ...lesser]) {
    const { text, linked } = layout.blocks[nth];
    const evidence = [`h${levels[nth]}`, `h${levels[nth]}Among:${stepOf(mains)}`];
    if (2 * linked > text.length) evidence.push('link');
    if (nth === reading.heading) evidence.push('nearest', `nearest:${stepOf(text.split(' ').length)}`);
    // The names around a heading tell nothing that carries over to other sites.
    const place = reading.placeOf(nth).filter((name) => !name.startsWith('in:'));
    add(text.replace(/ ?[¶🔗]$| #$/u, ''), evidence, place);
  }
  for (const [source, text] of declared) {
    add(text, [source]);
    const dividers = [...text.matchAll(DIVIDER)];
    const [first, last] = [dividers[0], dividers.at(-1)];
    if (!first || !last) continue;
    add(text.slice(0, last.index), [`${source}:butLast`]);
    add(text.slice(0, first.index), [`${source}:first`]);
    add(text.slice(first.index + first[0].length), [`${source}:butFirst`]);
  }
  return candidates.all;
}
