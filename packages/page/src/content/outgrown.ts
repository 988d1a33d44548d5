// A template leaves out a place for what the sample had there. Where a page has far more, the sample says nothing of it.
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { byObject } from '../memo.js';
import { isTextless } from './blocks.js';
import { pathOf } from './layout.js';

/** For each of some paths, how many characters outside links a page may have there and still be like the sample. */
export type Allowances = readonly (readonly [path: number, length: number])[];

/** The usual length is that of this quantile of the sample, since the odd page may be in it. */
const USUAL = 0.75;
/** Teasers and notices vary by less than this factor, and less than this many characters more are no paragraph. */
const FAR_MORE = { times: 3, characters: 120 };

/** `Box.path` of each element that is not empty, by its token. */
export const pathsOf: (tokens: Tokens) => Int32Array = byObject((tokens: Tokens) => {
  const { kinds, parents, ends } = tokens;
  const paths = new Int32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++)
    if (kinds[at] === TokenKind.Open && ends[at] > at + 1) paths[at] = pathOf(tokens, at, paths[parents[at]] ?? 0);
  return paths;
});

/** Links do not count: a menu that is unfolded on one page is still a menu. */
function lengthsAt(tokens: Tokens, wanted: ReadonlySet<number>): Map<number, number> {
  const { kinds, ends } = tokens;
  const [paths, lengths] = [pathsOf(tokens), new Map<number, number>()];
  const open: { element: number; before: number }[] = [];
  let length = 0;
  for (let at = 0; at < tokens.length; at++) {
    const inner = open.at(-1);
    if (kinds[at] === TokenKind.Text) {
      if (inner) length += tokens.text(at).length;
    } else if (kinds[at] === TokenKind.Open && ends[at] > at + 1) {
      if (isTextless(tokens, at) || (tokens.name(at) === 'a' && tokens.attribute(at, 'href') !== undefined))
        at = ends[at];
      else if (wanted.has(paths[at])) open.push({ element: at, before: length });
    } else if (inner && ends[inner.element] === at) {
      const path = paths[inner.element];
      lengths.set(path, (lengths.get(path) ?? 0) + length - inner.before);
      open.pop();
    }
  }
  return lengths;
}

export function allowancesOf(sample: readonly Tokens[], paths: readonly number[]): Allowances {
  const wanted = new Set(paths);
  const pages = sample.map((tokens) => lengthsAt(tokens, wanted));
  return [...wanted].map((path) => {
    const lengths = pages.flatMap((page) => page.get(path) ?? []).sort((a, b) => a - b);
    const usual = lengths[Math.floor(USUAL * (lengths.length - 1))] ?? 0;
    return [path, FAR_MORE.times * usual + FAR_MORE.characters];
  });
}

/** The paths at which a page has more than is allowed. */
export function outgrownIn(tokens: Tokens, allowances: Allowances = []): Set<number> {
  if (allowances.length === 0) return new Set();
  const lengths = lengthsAt(tokens, new Set(allowances.map(([path]) => path)));
  return new Set(allowances.filter(([path, length]) => (lengths.get(path) ?? 0) > length).map(([path]) => path));
}
