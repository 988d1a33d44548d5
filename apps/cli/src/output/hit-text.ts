// Search results for the eye.
import type { StoredHit } from '@ternary/pipeline/internal';
import type { SearchResult, Span } from '@ternary/search';
import stringWidth from 'string-width';
import { count, localTime } from '../terminal/messages.js';
import { safeLine } from '../terminal/safe-text.js';
import { fit, wrap } from '../terminal/table.js';

const INDENT = '    ';
/** Lines longer than this are hard to read. */
const MAX_WIDTH = 110;
/** A longer title is a text in the wrong key. */
const MAX_TITLE_LENGTH = 200;
/** Stand-ins for the start and end of a highlight, which take no room while a text is wrapped. */
const [OPEN, CLOSE] = ['\u2063', '\u2064'];
const STYLES = { bold: [1, 22], dim: [2, 22], match: [33, 39] };

function styled(style: keyof typeof STYLES, text: string): string {
  const [on, off] = STYLES[style];
  return process.stdout.isTTY && process.stdout.hasColors() ? `\u001b[${on}m${text}\u001b[${off}m` : text;
}

/** Chinese and Japanese have no spaces to wrap at, so a word that is wider than a line is given some. */
function broken(word: string, width: number): string {
  const pieces = [''];
  for (const { segment } of new Intl.Segmenter().segment(word)) {
    if (stringWidth(pieces.at(-1) + segment) > width) pieces.push('');
    pieces[pieces.length - 1] += segment;
  }
  return pieces.join(' ');
}

function highlighted(text: string, spans: readonly Span[], width: number): string[] {
  let marked = text.replace(new RegExp(`[${OPEN}${CLOSE}]`, 'g'), ' ');
  for (const [start, end] of spans.toReversed())
    marked = marked.slice(0, start) + OPEN + marked.slice(start, end) + CLOSE + marked.slice(end);
  const pattern = new RegExp(`${OPEN}([^${CLOSE}]*)${CLOSE}?`, 'g');
  const wrappable = marked.replace(/\S+/g, (word) => (stringWidth(word) > width ? broken(word, width) : word));
  return wrap(wrappable, width).map((line) =>
    line.replace(pattern, (_, word: string) => styled('match', word)).replaceAll(CLOSE, ''),
  );
}

/** Empty for a hit that has every word, and is up to date. */
export function matchOf({ missing, synonyms, lastSeen }: StoredHit): string {
  const notes = Object.entries(synonyms).map(([word, synonym]) => `${synonym} for ${word}`);
  return [
    ...(lastSeen ? [`stale: last seen ${localTime(lastSeen)}`] : []),
    ...(notes.length > 0 ? [`synonym: ${notes.join(', ')}`] : []),
    ...(missing.length > 0 ? [`partial: lacks ${missing.join(', ')}`] : []),
  ].join('; ');
}

export function drawHit(hit: StoredHit, rank: number, screenWidth: number): string[] {
  const width = Math.min(screenWidth, MAX_WIDTH) - INDENT.length;
  const whole = hit.title || hit.id;
  const title = whole.length > MAX_TITLE_LENGTH ? `${whole.slice(0, MAX_TITLE_LENGTH)}…` : whole;
  const spans = hit.titleHighlights.filter(([, end]) => end <= MAX_TITLE_LENGTH);
  const [first, ...rest] = highlighted(title, spans, width).map((line) => styled('bold', line));
  const parts = (hit.explanation ?? []).map(
    ({ kind, text, score }) => `${score.toFixed(3).padStart(8)}  ${kind.padEnd(11)}  ${safeLine(text)}`,
  );
  const explanation = parts.length > 0 ? [...parts, `${hit.score.toFixed(3).padStart(8)}  in all`] : [];
  const below = [
    ...rest,
    styled('dim', fit(hit.parent === undefined ? hit.url : `A row of ${hit.url}`, width)),
    ...(hit.snippet ? highlighted(hit.snippet, hit.highlights, width) : []),
    ...[...(matchOf(hit) ? wrap(matchOf(hit), width) : []), ...explanation].map((line) => styled('dim', line)),
  ];
  return [`${`${rank}.`.padEnd(INDENT.length - 1)} ${first}`, ...below.map((line) => INDENT + line)];
}

export function drawSummary(
  { hits, total, facets, suggestion, warnings = [] }: SearchResult,
  offset: number,
  width: number,
): string[] {
  const matches = count(total, 'hit');
  const shown =
    hits.length === total
      ? `${matches}.`
      : hits.length === 0
        ? `${matches}, none of them on this page.`
        : `${offset + 1}–${offset + hits.length} of ${matches}.`;
  const counted = Object.entries(facets).flatMap(([name, values]) => [
    `${name}:`,
    ...values.map(({ value, count: hitCount }) => `${String(hitCount).padStart(7)}  ${fit(value, width - 9)}`),
  ]);
  return [
    total === 0 ? 'No hits.' : shown,
    ...warnings,
    ...counted,
    ...(suggestion ? [`Did you mean: ${suggestion}`] : []),
  ];
}
