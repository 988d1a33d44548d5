// Text to words. A *chunk* is what stands between spaces and punctuation, and has one word or several:
//
//   Pg_Dump   pg, dump       and pgdump over both
//   東京都     東, 京, 都      and 東京, 京都 over the pairs
//   café's    cafe

/** A longer run becomes several chunks. Unbounded, it overflows the matcher's stack, and `Intl.Segmenter` is quadratic. */
const CHUNK =
  /[\p{L}\p{N}\p{M}]{1,1000}(?:[-_.'’/‐‑\u00ad][\p{L}\p{N}\p{M}]{1,1000}){0,100}(?:(?:\+\+|#)(?![\p{L}\p{N}]))?/gu;
/** The same for ASCII, where it is several times as fast. */
const ASCII_CHUNK = /[A-Za-z0-9]{1,1000}(?:[-_.'/][A-Za-z0-9]{1,1000}){0,100}(?:(?:\+\+|#)(?![A-Za-z0-9]))?/g;
const NOT_ASCII = /[\u0080-\uffff]/;

const IDEOGRAPHS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ーｰ';
/** One character of a script that has no spaces, or a run of others. A number keeps its point, and a word its apostrophe. */
const PART = new RegExp(`([${IDEOGRAPHS}][\\p{M}ﾞﾟ]*)|(?:[^-_./‐‑${IDEOGRAPHS}]|(?<=\\d)\\.(?=\\d))+`, 'gu');
/** These have words, but it takes a dictionary to find them. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ELIDED = /^(?:[cdjlmnst]|qu|dell|nell|all)['’](?=[aeiouhàâéèêîô]\p{L}{2})/u;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
};

/** The usual Chinese, Japanese and Korean characters, which folding leaves as they are. */
const PLAIN_IDEOGRAPHS = /^[\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff\uac00-\ud7a3]+$/;

/** Longer words are hashes and the like, whose start tells them apart. */
const MAX_WORD_LENGTH = 64;
/** The same with room for accents. Normalization takes quadratic time on a long run of them. */
const MAX_WRITTEN_LENGTH = 3 * MAX_WORD_LENGTH;

export interface Word {
  /** Folded, and not yet stemmed. */
  readonly text: string;
  /** In lower case with its accents, if it has any. */
  readonly accented?: string;
  /** Its place among the chunk's words, and among the chunk's characters. */
  readonly position: number;
  readonly start: number;
  readonly end: number;
  /** A `compound` lies over other words, and takes no position of its own. An `ideograph` means little alone. */
  readonly kind: 'word' | 'ideograph' | 'compound';
}

const withoutApostrophes = (lower: string) => lower.replace(ELIDED, '').replace(/['’]s$|['’\u00ad]/g, '');

function accentedOf(written: string, folded: string): string | undefined {
  if (written === folded || written.length > MAX_WORD_LENGTH) return undefined;
  const accented = withoutApostrophes(written.toLowerCase()).normalize('NFC');
  return accented === folded ? undefined : accented;
}

/** Without case, accents and apostrophes. Marks that make another letter, as in `й` or in Devanagari, stay. */
export function fold(word: string): string {
  const lower = word.slice(0, MAX_WRITTEN_LENGTH).toLowerCase();
  if (/^[a-z0-9]*$/.test(lower) || PLAIN_IDEOGRAPHS.test(lower)) return lower.slice(0, MAX_WORD_LENGTH);
  const plain = withoutApostrophes(lower)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+|\s/gu, '')
    .normalize('NFC')
    .replace(/[ßæœøłđıςё]/g, (letter) => PLAIN_LETTERS[letter]);
  return [...plain].slice(0, MAX_WORD_LENGTH).join('');
}

const patternFor = (text: string) => (NOT_ASCII.test(text) ? CHUNK : ASCII_CHUNK);

export function chunksOf(text: string): string[] {
  return text.match(patternFor(text)) ?? [];
}

/** The same, each with its `index` in the text. */
export function locatedChunksOf(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(patternFor(text));
}

const CHUNK_HERE = new RegExp(CHUNK, 'yu');

/** Where the chunk that starts here ends; or `at`, if none does. */
export function chunkEndAt(text: string, at: number): number {
  CHUNK_HERE.lastIndex = at;
  return CHUNK_HERE.test(text) ? CHUNK_HERE.lastIndex : at;
}

/** Whether the chunk that starts here is an option of a command, as in `-Fc` and `[--clean]`. */
export function isOptionAt(text: string, at: number): boolean {
  return (
    /(?:^|[\s[({|,/"'`“‘])--?[A-Za-z]$/.test(text.slice(Math.max(0, at - 3), at + 1)) &&
    text.slice(Math.max(0, at - 3), at) !== '---'
  );
}

/** What each run of three to five capitalised words starts with, such as `cte` of `Common Table Expressions`. */
export function initialsOf(title: string): Set<string> {
  const found = new Set<string>();
  for (const run of title.match(/(?:\b[A-Z][a-z]+\b[ -]?){3,}/g) ?? []) {
    const letters = run.replace(/[^A-Z]/g, '').toLowerCase();
    for (let from = 0; from + 3 <= letters.length; from++)
      for (const length of [3, 4, 5]) found.add(letters.slice(from, from + length));
  }
  return found;
}

let segmenter: Intl.Segmenter | undefined;

function partsOf(chunk: string): Word[] {
  const parts: Word[] = [];
  const add = (written: string, start: number, kind: Word['kind']) => {
    const text = fold(written);
    const accented = accentedOf(written, text);
    if (text) parts.push({ text, accented, position: parts.length, start, end: start + written.length, kind });
  };
  for (const { 0: part, 1: ideograph, index } of chunk.matchAll(PART)) {
    if (UNSPACED.test(part)) {
      segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
      for (const piece of segmenter.segment(part)) add(piece.segment, index + piece.index, 'word');
    } else add(part, index, ideograph ? 'ideograph' : 'word');
  }
  return parts;
}

function compoundOf(parts: readonly Word[]): Word {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const text = fold(parts.map((part) => part.text).join(''));
  return { text, position: first.position, start: first.start, end: last.end, kind: 'compound' };
}

/** In the order of their positions. */
export function wordsOf(chunk: string): Word[] {
  if (/^[A-Za-z0-9]+$/.test(chunk))
    return [{ text: fold(chunk), position: 0, start: 0, end: chunk.length, kind: 'word' }];
  const parts = partsOf(chunk);
  if (parts.some(({ kind }) => kind === 'ideograph')) {
    return parts.flatMap((part, nth) =>
      part.kind === 'ideograph' && parts[nth + 1]?.kind === 'ideograph'
        ? [compoundOf([part, parts[nth + 1]]), part]
        : [part],
    );
  }
  // `long-term` is two words, but an identifier or a part number is also one, however it is punctuated.
  return parts.length > 1 && /[_.\d]/.test(chunk) ? [compoundOf(parts), ...parts] : parts;
}

const MERE_WORDS = /^[A-Za-z0-9]{1,64}(?: [A-Za-z0-9]{1,64}){0,100}$/;

/** The words of a text that have positions of their own. */
export function plainWordsOf(text: string): string[] {
  if (MERE_WORDS.test(text)) return text.toLowerCase().split(' ');
  return chunksOf(text).flatMap((chunk) =>
    wordsOf(chunk).flatMap(({ text, kind }) => (kind === 'compound' ? [] : [text])),
  );
}
