// The words by which a text is compared with a field's labels and vocabulary.

import { wordsOf } from '@ternary/tokenizer';
import { isSelfContained } from '@ternary/values';
import { classesOf, LETTER, NUMBER } from '../view/characters.js';
import { stemOf } from '../view/words.js';

const isDigit = (code: number) => code >= 0x30 && code <= 0x39;

/** What `termsOf` means; that has a quicker way for Latin text. */
export function termsPlainly(text: string): string[] {
  const words = wordsOf(text.toLowerCase());
  if (!/[\u2e80-\uffff]/.test(text)) return words.map((word) => (/\d/.test(word) ? '0' : stemOf(word)));
  return words.flatMap((word) =>
    /\p{sc=Han}|\p{sc=Hiragana}|\p{sc=Katakana}/u.test(word) ? [...word] : /\d/.test(word) ? '0' : stemOf(word),
  );
}

/** The stems of a text's words; of a script without spaces, its characters. */
export function termsOf(text: string): string[] {
  const lower = text.toLowerCase();
  const terms: string[] = [];
  let start = 0;
  let hasDigit = false;
  for (let at = 0; at <= lower.length; at++) {
    const code = at < lower.length ? lower.charCodeAt(at) : 0;
    if (!isSelfContained(code)) return termsPlainly(text);
    if (classesOf(code) & (LETTER | NUMBER)) {
      hasDigit ||= isDigit(code);
      continue;
    }
    if (at > start) terms.push(hasDigit ? '0' : stemOf(lower.slice(start, at)));
    start = at + 1;
    hasDigit = false;
  }
  return terms;
}
