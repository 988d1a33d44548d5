// The stretch of a document that best shows why it was found.
import { type Language, languageOf } from '../analysis/language.js';
import { chunksOf, locatedChunksOf, wordsOf } from '../analysis/words.js';
import { passagesOf, type SearchDocument } from '../document.js';

/** About two lines, with this much of them before the first match. */
const LENGTH = { whole: 200, lead: 40 };
/** Past this, a long document's matches are not compared any more: it has shown enough. */
const MAX_MATCHES = 200;
/** More forms than this come only of a prefix. */
const MAX_MARKED = 24;
/** Nine words in ten of a text are among this many, and analysing the hits is most of what a search costs. */
const MAX_STEMMED_CHUNKS = 20_000;

/** Offsets in UTF-16 code units: the first, and the one after the last. */
export type Span = readonly [number, number];

export interface Snippet {
  /** Plain text, as it was indexed. Escape it before it goes into HTML. */
  readonly snippet: string;
  readonly highlights: readonly Span[];
  readonly titleHighlights: readonly Span[];
  /** Each way in which the document writes what was found, in lower case: for marking it in the whole page. */
  readonly marked: readonly string[];
}

interface Sought {
  readonly stems: ReadonlySet<string>;
  /** These count only next to one of the others, as `by` does in `group by`. */
  readonly stops: ReadonlySet<string>;
}

interface Match {
  readonly start: number;
  end: number;
  readonly stem: string;
}

type Stemmed = readonly { start: number; end: number; stems: readonly string[] }[];

const stemmedChunks = new Map<Language, Map<string, Stemmed>>();

function stemmedOf(chunk: string, language: Language): Stemmed {
  const known = stemmedChunks.get(language) ?? new Map<string, Stemmed>();
  let words = known.get(chunk);
  if (words) return words;
  words = wordsOf(chunk).map((word) => ({ start: word.start, end: word.end, stems: language.stemsOf(word) }));
  if (known.size >= MAX_STEMMED_CHUNKS) known.clear();
  // A longer substring would keep its whole document in memory.
  if (chunk.length <= 12) stemmedChunks.set(language, known.set(chunk, words));
  return words;
}

function matchesIn(text: string, { stems, stops }: Sought, lang: string | undefined): Match[] {
  const language = languageOf(lang);
  const matches: Match[] = [];
  let waiting: Match | undefined;
  for (const { 0: chunk, index } of stems.size > 0 ? locatedChunksOf(text) : []) {
    for (const word of stemmedOf(chunk, language)) {
      const stem = word.stems.find((each) => stems.has(each) || stops.has(each));
      if (stem === undefined) continue;
      const [last, start, end] = [matches.at(-1), index + word.start, index + word.end];
      if (last && start <= last.end) last.end = Math.max(last.end, end);
      else if (stems.has(stem) && waiting?.end === start - 1)
        matches.push({ start: waiting.start, end, stem: `${waiting.stem} ${stem}` });
      else if (stems.has(stem)) matches.push({ start, end, stem });
      else if (last?.end === start - 1) matches[matches.length - 1] = { ...last, end, stem: `${last.stem} ${stem}` };
      else waiting = { start: waiting?.end === start - 1 ? waiting.start : start, end, stem };
    }
    if (matches.length >= MAX_MATCHES) break;
  }
  return matches;
}

/** Where a phrase is found with its stop words, its other words alone say little. */
function withoutFragments(matches: Match[]): Match[] {
  const parts = new Set(matches.flatMap(({ stem }) => (stem.includes(' ') ? stem.split(' ') : [])));
  return matches.filter(({ stem }) => !parts.has(stem));
}

/** The match from which most different words of the query are in sight; of equals, the earliest. */
function bestStart(matches: readonly Match[]): number {
  let [best, most] = [0, 0];
  const all = new Set(matches.map(({ stem }) => stem)).size;
  for (const [nth, { start }] of matches.entries()) {
    if (most === all) break;
    const near = matches.slice(nth, nth + LENGTH.lead).filter(({ end }) => end <= start + LENGTH.whole - LENGTH.lead);
    const different = new Set(near.map(({ stem }) => stem)).size;
    if (different > most) [best, most] = [start, different];
  }
  return best;
}

/** The nearest space from `at` towards `limit`; or `at`, off any second half of a character, where there is none. */
function boundary(text: string, at: number, limit: number): number {
  const space = limit > at ? text.indexOf(' ', at) : text.lastIndexOf(' ', at);
  if (space >= 0 && Math.abs(space - at) < Math.abs(limit - at)) return space;
  return /[\udc00-\udfff]/.test(text[at] ?? '') ? at - 1 : at;
}

/** The text reads better than the fields, and comes first unless it is only the scraps between them. */
function shownTextOf(document: SearchDocument): string {
  const passages = passagesOf(document).map((passage) => passage.replace(/\s{2,}|[^\S ]/g, ' ').trim());
  const text = passages.pop() ?? '';
  const fields = [...new Set(passages)].filter((passage) => passage && passage !== document.title).join(' · ');
  return (text.length * 2 >= fields.length ? [text, fields] : [fields, text]).filter(Boolean).join(' · ');
}

/** The shortest heading that has all that is sought and is not in the title. */
function headingFor({ headings = [], title = '', lang }: SearchDocument, { stems, stops }: Sought): string | undefined {
  if (headings.length === 0) return undefined;
  const language = languageOf(lang);
  const stemsIn = (text: string) =>
    chunksOf(text).flatMap((chunk) => stemmedOf(chunk, language).flatMap((word) => word.stems));
  const inTitle = stemsIn(title);
  const wanted = [...stems, ...stops].filter((stem) => !inTitle.includes(stem));
  const fitting = (wanted.length > 0 ? headings : []).filter((heading) => {
    const own = stemsIn(heading);
    return wanted.every((stem) => own.includes(stem));
  });
  return fitting.sort((a, b) => a.length - b.length)[0];
}

export function snippetOf(document: SearchDocument, sought: Sought): Snippet {
  const { title = '', lang } = document;
  const text = shownTextOf(document);
  const [matches, inTitle] = [text, title].map((each) => withoutFragments(matchesIn(each, sought, lang)));
  const formsOf = (all: Match[], whole: string) => all.map(({ start, end }) => whole.slice(start, end).toLowerCase());
  const heading = headingFor(document, sought);
  // A table of contents has it first.
  const section = heading === undefined ? -1 : ` ${text}`.lastIndexOf(` ${heading}`);
  const first = bestStart(matches);
  const lead = Math.min(first - LENGTH.lead, text.length - LENGTH.whole);
  const from = section >= 0 ? section : lead <= LENGTH.lead / 2 ? 0 : boundary(text, lead, first);
  const to =
    from + LENGTH.whole >= text.length
      ? text.length
      : boundary(text, from + LENGTH.whole, from + LENGTH.whole - LENGTH.lead);
  const opening = from > 0 ? '…' : '';
  const stretch = text.slice(from, to);
  const shown =
    section >= 0
      ? withoutFragments(matchesIn(stretch, sought, lang))
      : matches.filter(({ start, end }) => start >= from && end <= to);
  const shift = opening.length - (section >= 0 ? 0 : from);
  const snippet = opening + stretch + (to < text.length ? ' …' : '');
  const highlights = shown.map(({ start, end }): Span => [start + shift, end + shift]);
  const inSnippet = highlights.map(([start, end]) => snippet.slice(start, end).toLowerCase());
  return {
    snippet,
    highlights,
    titleHighlights: inTitle.map(({ start, end }) => [start, end]),
    marked: [...new Set([...inSnippet, ...formsOf(matches, text), ...formsOf(inTitle, title)])].slice(0, MAX_MARKED),
  };
}
