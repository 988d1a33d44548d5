export interface Word {
  readonly text: string;
  readonly spaceBefore: boolean;
  /** Offsets into the text as written. */
  readonly start: number;
  readonly end: number;
}

// Chinese and Japanese put no spaces between words, so each of their characters stands alone. Intl.Segmenter would do
// better, but its dictionaries differ between runtimes, and tokens must not.
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const LETTER = `[[\\p{L}\\p{N}\\p{M}\\u200c\\u200d]--[${UNSPACED}]]`;
/** Longer runs become several tokens: matching millions of letters at once overflows the regex engine's stack. */
const MAX_WORD_LENGTH = 1024;
const WORD = new RegExp(`${LETTER}{1,${MAX_WORD_LENGTH}}|\\S\\p{M}{0,${MAX_WORD_LENGTH}}`, 'gv');

/**
 * Splits collapsed text into words and single marks. `written` is the same text as the source spells it. Where it
 * has character references or comments, the two cannot be lined up for sure: the words from the first such place to
 * the last all get the span of that whole stretch.
 */
export function splitWords(text: string, written: string): Word[] {
  const matches = [...text.matchAll(WORD)];
  const starts = new Int32Array(matches.length).fill(-1);
  let first = 0;
  let from = 0;
  for (; first < matches.length; first++) {
    while (isSpace(written[from])) from++;
    const word = matches[first][0];
    if (word === '&' || word === '<' || !written.startsWith(word, from)) break;
    starts[first] = from;
    from += word.length;
  }
  let to = written.length;
  for (let last = matches.length - 1; last >= first; last--) {
    while (to > from && isSpace(written[to - 1])) to--;
    const word = matches[last][0];
    if (word === ';' || word === '>' || to - word.length < from || !written.endsWith(word, to)) break;
    to -= word.length;
    starts[last] = to;
  }
  return matches.map(({ 0: word, index }, i) => ({
    text: word,
    spaceBefore: text[index - 1] === ' ',
    start: starts[i] < 0 ? from : starts[i],
    end: starts[i] < 0 ? to : starts[i] + word.length,
  }));
}

function isSpace(character: string | undefined): boolean {
  return character?.trim() === '';
}
