// The parts of a text that could be a value.
import { inlineLabel } from '@ternary/page';
import { DATE, type Match, PATTERNS, type Shape } from '../kinds/shapes.js';
import type { Candidate } from './candidate.js';

const DIVIDER = /\s+[-–—|·•»/]+\s+|\s::\s|\s*[|·•]\s*/g;
/** A longer text is prose, which mentions values and does not state them. */
const MAX_CUT_LENGTH = 200;
const MAX_MATCHES = 6;
const MAX_TERM_LENGTH = 32;
const BY =
  /^(?:[Bb]y|BY):? |(?:^|\s)(?:[Bb]y|BY)(?::? (?=\p{Lu})|(?=\p{Lu}\p{Ll}))|^(?:\p{L}+ ){0,2}(?:[Vv]on|[Pp]ar|[Pp]or|[Dd]oor|[Aa][vf]|[Dd][aei]|[Oo]d|[Ff]rom):? (?=\p{Lu})|^© ?|^(?:[Ww]ith|w\/|\+) (?=\p{Lu})/u;
const AFTER_NAME =
  /\s*[|•·⋅●»/(–—;]|\s-\s|\s(?:on|in|at|am|le|el)(?:\s|$)|\s?(?:Last )?(?:Updated|Published|Posted|Reviewed|Edited)|,? for /;

export type Cut = Pick<Candidate, 'form' | 'texts' | 'before' | 'after'>;

function cut(form: string, text: string, { start, end }: Match): Cut {
  const part = text.slice(start, end);
  const own = form === 'match' ? part : part.replace(part.includes('(') ? /[\s,:;*-]+$/ : /[\s,:;*)-]+$/, '');
  return { form, texts: [own.trim()], before: text.slice(0, start), after: text.slice(start + own.length) };
}

/** Each part between dividers, and all but the last one. */
function partsOf(text: string): Cut[] {
  if (text.search(DIVIDER) < 0) return [];
  const dividers = [...text.matchAll(DIVIDER)].slice(0, MAX_MATCHES);
  const starts = [0, ...dividers.map(({ 0: sign, index }) => index + sign.length)];
  const ends = [...dividers.map(({ index }) => index), text.length];
  const parts = starts.map((start, nth) => cut(nth ? 'part' : 'firstPart', text, { start, end: ends[nth] }));
  return dividers.length > 1 ? [...parts, cut('butLast', text, { start: 0, end: ends[ends.length - 2] })] : parts;
}

/** What stands between any marks, as in `USA, 1994 (142 min)`. Only a typical value is worth cutting out so. */
export function piecesOf(text: string): Cut[] {
  if (text.length > MAX_CUT_LENGTH || !/[,;:|·•/(]| [-–] /.test(text)) return [];
  return [...text.matchAll(/[^\s,;:|·•/()–-](?:(?! [-–] )[^,;:|·•/()])*/g)].map(({ 0: piece, index }) =>
    cut('piece', text, { start: index, end: index + piece.length }),
  );
}

/** What follows the longest label that a text opens with, whether a colon ends that or not: `Art.-Nr. AT 300`. */
export function afterTermOf(text: string, isLabel: (words: string) => boolean): Cut[] {
  const gaps = [
    ...text
      .slice(0, MAX_TERM_LENGTH)
      .split(/\d/)[0]
      .matchAll(/[\s:：#]+/g),
  ];
  const gap = gaps.findLast(({ index }) => isLabel(text.slice(0, index + 1)));
  const start = gap ? gap.index + gap[0].length : text.length;
  return start < text.length && !/^\p{Ll}+ /u.test(text.slice(start))
    ? [cut('labelled', text, { start, end: text.length })]
    : [];
}

/** A name ends where its date or its role starts. */
function nameIn(text: string, from: number): Cut[] {
  const by = BY.exec(text.slice(from));
  const start = from + (by ? by.index + by[0].length : 0);
  const rest = text.slice(start);
  const ends = [rest.search(AFTER_NAME), /\d/.test(rest) ? rest.search(DATE) : -1].filter((at) => at > 0);
  const end = start + Math.min(rest.length, ...ends);
  return by || end < text.length ? [cut(by ? 'byline' : 'opening', text, { start, end })] : [];
}

/** Not the text as a whole. */
export function cutsOf(text: string, shape: Shape): Cut[] {
  const pattern = PATTERNS[shape];
  const label = inlineLabel(text)?.length ?? 0;
  const cuts = label ? [cut('labelled', text, { start: label, end: text.length })] : [];
  if (text.length > MAX_CUT_LENGTH) return cuts;
  if (pattern)
    cuts.push(
      ...pattern(text)
        .slice(0, MAX_MATCHES)
        .map((match) => cut('match', text, match)),
    );
  else if (shape !== 'prose') cuts.push(...partsOf(text), ...(shape === 'title' ? [] : nameIn(text, label)));
  return cuts.filter(
    ({ texts: [own] }, nth) => own && own !== text && cuts.findIndex(({ texts }) => texts[0] === own) === nth,
  );
}
