export { wordsOf } from '@ternary/tokenizer';

/** Whether a text says anything: bullets, arrows and punctuation alone do not. */
export function hasWord(text: string): boolean {
  return /[A-Za-z0-9]/.test(text) || /[\p{L}\p{N}\p{Sc}%★☆✓✔✗✘]/u.test(text);
}

/** A text's letters and digits alone, for telling whether two texts say the same. */
export function fold(text: string): string {
  if (text !== last.text) last = { text, folded: foldAnew(text) };
  return last.folded;
}

/** The rules of a committee mostly ask about one text, one after another. */
let last = { text: '', folded: '' };

function foldAnew(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z0-9]+/g, '');
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The same for a word's singular and its plural in -s. */
export function stemOf(word: string): string {
  return word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
}
