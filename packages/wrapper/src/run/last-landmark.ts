// What a rule asks of the token that it marks, and which other tokens would do as well.
import type { Chain, TokenTest } from '@ternary/expressions';
import type { Region } from '../view/parsed-page.js';
import { compile } from './locate.js';

/** A token further than this after a mark's end is another thing of its kind, as the price of a related item is. */
const NEAR = 12;

/** The next token after a mark, and near it, that is in the last landmark of a rule which runs forward; or -1. */
export function nextLike({ page, to }: Region, find: string, mark: number): number {
  const chain = compile(find);
  if (!('landmarks' in chain) || chain.from !== 'start') return -1;
  const after = page.tokens.ends[mark] + 1;
  return page.index.seek(chain.landmarks[chain.landmarks.length - 1], after, Math.min(to, after + NEAR), false);
}

/** Whether a rule says no more than "the first such token". */
export function isFirstOfKind(find: string): boolean {
  const chain = compile(find);
  return 'landmarks' in chain && chain.from === 'start' && chain.landmarks.length === 1;
}

function names(test: TokenTest | undefined, name: string): boolean {
  if (!test) return false;
  const inAttribute = test.attributes?.some(
    ([key, value]) => key === name || (key === 'style' && value?.includes(name)),
  );
  return (
    test.name === name ||
    test.classes?.includes(name) ||
    inAttribute ||
    names(test.parent, name) ||
    names(test.inside, name)
  );
}

/** Whether a rule asks for a tag, class, attribute or style of this name on its mark, or around it. */
export function marksByName(find: string | Chain, name: string): boolean {
  const chain = typeof find === 'string' ? compile(find) : find;
  return 'landmarks' in chain && chain.landmarks[chain.landmarks.length - 1].some((test) => names(test, name));
}
