// Build tools put hashes in class names and content systems put record numbers there. Both change while the template
// does not. A name is cut at hyphens and underscores, and the segments that no person would have typed are dropped.
import { remembering } from './remembering.js';

/** Longer names are data, not names. The limit also bounds the work of the patterns below. */
const MAX_NAME_LENGTH = 200;
/** Hashes are at least this long; shorter odd segments (`h2`, `2xl`, `b2c`) are abbreviations. */
const MIN_HASH_LENGTH = 5;
/** A segment with no more than this share of its characters in words is a hash. */
const MAX_HASH_WORD_SHARE = 0.5;
/** Hashes seldom stay in lower case for this long, while compounds such as `fullscreen` pile up consonants. */
const LONG_WORD_LENGTH = 8;

/** The marks of libraries that generate whole names: what follows is a hash even if it happens to look like a word. */
const LIBRARY_NAME = /^(?:(?:css|sc|jsx|emotion|svelte|astro)-(?:[a-zA-Z0-9]{5,10}|\d+)(?:-\d+)?|jss\d+|ng-tns-.+)$/;
/** The same scheme under a site's own short prefix: a 32-bit hash in base 36. */
const PREFIXED_HASH = /^[a-z]{1,3}-([a-z0-9]{6,7})$/;
/** CSS modules: `File_local__hash` or `File__local___hash`. The hash may contain hyphens and underscores itself. */
const MODULE_NAME = /^(.+?)_{2,3}([\w+/-]{5})$/;
/** A label that a person wrote, in a frame that a tool added. */
const FRAMED_LABELS = [
  /^_([A-Za-z][\w-]*)_[a-z0-9]{5}_\d+$/, // Vite: `_local_hash_line`
  /^(.+?)-(?:sc-[a-z0-9]{5,8}|(?=[a-z]*\d[a-z])[a-z0-9]{6})-\d+$/, // styled-components: `Label-sc-hash-0`
  /^css-(?=[a-z]*\d)[a-z0-9]{5,7}-(.+)$/, // Emotion: `css-hash-Label`
];
const UUID = /[-_]*[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
/** Utility classes such as `w-[1200px]` and `Fz(13px)` spell out a style, and change only with it. */
const UTILITY = /[[(]/;
/** Ids from React's `useId`. */
const REACT_ID = /[:«_][rR]_?[0-9a-zA-Z]*[:»]|^_[rR]_\w+_$/;

/** Four digits and up count records. Up to three are sizes, shades and grid columns. */
const RECORD_NUMBER = /\d{4,}$/;
const MEASURE = /^[a-z]*\d+(?:x\d+|px|r?em|pt|pc|v[hw]|col|st|nd|rd|th)$/i;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const SHORT_WORDS = new Set(
  `ad at bg by go id in is js me my no of ok on or to tv ui up btn cfg chk cmd col ctl ddl frm ftr hdr img lbl lnk lst
  msg pnl qty rpt src std tbl txt api css faq html pdf rss sku svg url xml`.split(/\s+/),
);

/** A class name or id without its generated part, or null if nothing stable is left. */
export const stableName: (name: string) => string | null = remembering(withoutGenerated);

function withoutGenerated(name: string): string | null {
  if (name === '' || name.length > MAX_NAME_LENGTH) return null;
  if (UTILITY.test(name)) return name;
  if (LIBRARY_NAME.test(name) || REACT_ID.test(name) || isPrefixedHash(name)) return null;
  const stable = withoutFrame(withoutModuleHash(name))
    .replace(UUID, '')
    .replace(/([-_]*)([A-Za-z0-9]+)/g, (_, separator: string, segment: string) => {
      const kept = isHash(segment) ? '' : withoutRecordNumber(segment);
      return kept === '' ? '' : separator + kept;
    });
  if (stable === name) return name;
  // One or two letters beside a hash are part of it, or a generator's prefix.
  return /\p{L}{3}/u.test(stable) ? stable.replace(/^[-_]+|[-_]+$/g, '') : null;
}

function isPrefixedHash(name: string): boolean {
  const hash = PREFIXED_HASH.exec(name)?.[1];
  if (hash === undefined || MEASURE.test(hash)) return false;
  const letters = hash.replace(/^[2-9](?=[a-z]+$)|\d{1,2}$/, '');
  return /\d/.test(letters) ? !isWord(/^([a-z]{3,})[24][a-z]+$/.exec(hash)?.[1] ?? '') : !isWord(letters);
}

function withoutModuleHash(name: string): string {
  const match = MODULE_NAME.exec(name);
  if (!match) return name;
  // BEM's `card__title` has the same outline, but its last part is made of words.
  const [, label, suffix] = match;
  const words = /^[A-Za-z]+(?:[-_][a-z]+)?-?\d{0,2}$/.test(suffix) ? (suffix.match(PIECE) ?? []) : [''];
  const isTyped = words.every((word) => isWord(word) || /^\d/.test(word)) || /^[a-z]+-[a-z\d]+$/.test(suffix);
  // With no other underscore it is more likely BEM, and the stricter test for segments decides.
  return isTyped || !name.replace('__', '').includes('_') ? name : label;
}

function withoutFrame(name: string): string {
  for (const frame of FRAMED_LABELS) {
    const label = frame.exec(name)?.[1];
    if (label) return label;
  }
  return name;
}

function withoutRecordNumber(segment: string): string {
  return MEASURE.test(segment) ? segment : segment.replace(RECORD_NUMBER, '');
}

function isHash(segment: string): boolean {
  if (segment.length < MIN_HASH_LENGTH || MEASURE.test(segment)) return false;
  if (/^[0-9a-f]{6,}$/.test(segment) && /\d/.test(segment)) return true;
  const pieces = segment.replace(RECORD_NUMBER, '').match(PIECE) ?? [];
  // Two pieces make `lblPrice`, `isbn13` and `ctl00`; random text changes case or script more often.
  if (pieces.length < 3) return /^(?:\d+[A-Z]|[a-z]+[A-Z]{2,}$)/.test(segment) && !pieces.some(isWord);
  // 2 and 4 stand for "to" and "for" between abbreviations: `img2pdf`.
  if (/^[a-z]{2,4}[24][a-z]{2,3}$/.test(segment)) return false;
  const inWords = pieces.filter(isWord).join('').length;
  return inWords <= pieces.join('').length * MAX_HASH_WORD_SHARE;
}

/** A rough test that letters can be pronounced. */
function isWord(piece: string): boolean {
  const letters = piece.toLowerCase();
  if (SHORT_WORDS.has(letters)) return true;
  if (letters.length < 3 || (piece === piece.toUpperCase() && piece.length < MIN_HASH_LENGTH)) return false;
  if (piece.length >= LONG_WORD_LENGTH && /^.[a-z]+$/.test(piece)) return /[aeiouy].*[aeiouy]/.test(letters);
  return /[aeiouy]/.test(letters) && !/q[^u]|q$|[^aeiouy]{5}|j[^aeiouys]|[^aeiouyn]x[^aeiouy]/.test(letters);
}
