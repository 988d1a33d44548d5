// A text's letters and digits alone, for seeking one text in another.

/** It drops signs and decimal marks, so it is no test of whether two values are the same: `sameValue` is. */
export function fold(text: string): string {
  if (text !== last.text) last = { text, folded: foldAnew(text) };
  return last.folded;
}

/** The rules of a committee mostly ask about one text, one after another. */
let last = { text: '', folded: '' };

/** Normalizing takes quadratic time on a run of accents, and no writing has so many on one letter. */
const PILED_MARKS = /[\p{M}\uff9e\uff9f]{200}/gu;

/** A text in NFKC. */
export function compatible(text: string): string {
  return (text.length < 200 ? text : text.replace(PILED_MARKS, '')).normalize('NFKC');
}

/** What `fold` means; the table below is a quicker way to the same. */
export function foldPlainly(text: string): string {
  return compatible(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Latin letters, punctuation, currencies and fractions: none of them combines with a neighbour, or has a case that depends on one. */
const SELF_CONTAINED = [
  [0, 0x250],
  [0x2002, 0x2070],
  [0x20a0, 0x20c0],
  [0x2150, 0x2160],
];
/** A longer text has more characters than a call may have arguments. */
const MAX_TABLED_LENGTH = 8192;
const DROPPED = 0;
const UNTABLED = 0xffff;

/** What each of those characters folds to, if that is one character or none. */
const FOLDED = new Uint16Array(0x2160).fill(UNTABLED);
/** And what the others fold to, as `½` does to `12`. */
const EXPANSIONS = new Map<number, string>();
for (const [from, to] of SELF_CONTAINED) {
  for (let code = from; code < to; code++) {
    const folded = foldPlainly(String.fromCharCode(code));
    if (folded.length <= 1) FOLDED[code] = folded ? folded.charCodeAt(0) : DROPPED;
    else EXPANSIONS.set(code, folded);
  }
}

/** Whether a character is one of those: normalizing to NFC leaves a text of them as it is. */
export function isSelfContained(code: number): boolean {
  return code < FOLDED.length && (FOLDED[code] !== UNTABLED || EXPANSIONS.has(code));
}

function foldAnew(text: string): string {
  if (text.length > MAX_TABLED_LENGTH) return foldPlainly(text);
  const codes: number[] = new Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const folded = code < FOLDED.length ? FOLDED[code] : UNTABLED;
    if (folded === UNTABLED) {
      const expansion = EXPANSIONS.get(code);
      if (expansion === undefined) return foldPlainly(text);
      for (const character of expansion) codes[length++] = character.charCodeAt(0);
    } else if (folded !== DROPPED) codes[length++] = folded;
  }
  codes.length = length;
  return String.fromCharCode(...codes);
}
