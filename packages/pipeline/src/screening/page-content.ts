// What two versions of a page have in common, whatever their designs.
import { hash } from 'node:crypto';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import type { Data, Page } from '@ternary/wrapper';

/** Text is sought in pieces of this many letters: short enough to survive an edit nearby, too long to meet by chance. */
export const PIECE_LETTERS = 24;
const PIECE = new RegExp(`.{3,${PIECE_LETTERS}}`, 'gu');
/** Each is sought in the whole text, so a page of megabytes is judged by a sample. */
const MAX_PIECES = 200;
/** Comments and trackers may follow the last tag. */
const TAIL_BYTES = 4096;

/** A text without what a design may change: case, spaces and punctuation. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Those of the body, with its navigation. */
export function textsOf(tokens: Tokens): string[] {
  const texts: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Text) texts.push(tokens.text(at));
    else if (tokens.kinds[at] === TokenKind.Open && tokens.name(at) === 'head') at = tokens.ends[at];
  }
  return texts;
}

export function piecesOf(texts: readonly string[], boilerplate: string): string[] {
  return [...new Set(texts.flatMap((text) => lettersOf(text).match(PIECE) ?? []))].filter(
    (piece) => !boilerplate.includes(piece),
  );
}

/** The share of the pieces that a text has; with `within`, of those that this other text has. */
export function shareIn(letters: string, pieces: readonly string[], within?: string): number {
  const spread = pieces.filter((_, nth) => nth % Math.ceil(pieces.length / MAX_PIECES) === 0);
  const sample = spread.filter((piece) => within?.includes(piece) ?? true);
  return sample.filter((piece) => letters.includes(piece)).length / Math.max(1, sample.length);
}

/** Equal for pages that differ in no more than a reference number or an echo of these addresses, and have the same data. */
export function signatureOf(texts: readonly string[], addresses: readonly string[], data?: Data): string {
  const paths = addresses.map((address) => address.replace(/^\w+:\/\/[^/]*\/?/, '')).filter(Boolean);
  const words = texts.join(' ').split(/\s+/);
  const isEcho = (word: string) => word.includes('/') && paths.some((path) => word.includes(path));
  const withoutReferences = (word: string) => word.replace(/[\w-]+/g, (run) => (/\d|^[a-f-]+$/i.test(run) ? '' : run));
  const steady = words.map((word) => (isEcho(word) ? '' : withoutReferences(word))).join('');
  return hash('sha256', JSON.stringify([steady, data]), 'base64url').slice(0, 16);
}

function kindsOf(tokens: Tokens): Set<string> {
  const kinds = new Set<string>();
  for (let at = 0; at < tokens.length; at++)
    if (tokens.kinds[at] === TokenKind.Open) kinds.add(`${tokens.name(at)} ${tokens.classes(at)[0]}`);
  return kinds;
}

/** The share of a page's kinds of element that an earlier one had too. */
export function markupShared(now: Tokens, before: Tokens): number {
  const [has, had] = [[...kindsOf(now)], kindsOf(before)];
  return has.filter((kind) => had.has(kind)).length / Math.max(1, has.length);
}

function sourceOf({ content }: Page, lastBytes = content.length): string {
  const text =
    typeof content === 'string'
      ? content.slice(-lastBytes)
      : Buffer.from(content.subarray(-lastBytes)).toString('latin1');
  // Without its zero bytes, UTF-16 markup is ASCII too.
  return text.replaceAll('\0', '').toLowerCase();
}

export function hasEndTags(page: Page): boolean {
  return /<\/(html|body)\s*>/.test(sourceOf(page, TAIL_BYTES));
}

export function endsInScript(page: Page): boolean {
  const source = sourceOf(page);
  return source.lastIndexOf('<script') > source.lastIndexOf('</script');
}
