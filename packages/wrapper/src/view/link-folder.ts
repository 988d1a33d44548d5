// Where a link leads says what its text is: the links of one row go to `/category/…`, `/tag/…` and `/author/…`.
// Stored rules test for this, so it is part of the wrapper format.
import type { Tokens } from '@ternary/tokenizer';

const WORD = /^[a-z][a-z_-]{2,23}$/;
const TAXONOMY = /(^|[-_])(tags?|category|categories|authors?)$/;

/**
 * Of the folders in a link's path, the one that is a taxonomy, or else the first that is a word, or else the first of letters.
 * An address with no folder has the first name in its query, after a `?`.
 */
export function linkFolderOf(tokens: Tokens, at: number): string | undefined {
  const href = tokens.name(at) === 'a' ? tokens.attribute(at, 'href') : undefined;
  const [, path, key] = /^(?:(?:https?:)?\/\/[^/?#]*)?([^?#:]*)(\?\w+(?==))?/.exec(href ?? '') as RegExpExecArray;
  const folders = path
    .split('/')
    .filter((each) => !/^\.*$/.test(each) && !/^index\.html?$/.test(each))
    .slice(0, -1);
  const words = folders.filter((each) => WORD.test(each));
  return words.find((each) => TAXONOMY.test(each)) ?? words[0] ?? folders.find((each) => /^[a-z]+$/.test(each)) ?? key;
}

/** That of the link which a token is in. */
export function folderAround(tokens: Tokens, at: number): string | undefined {
  let link = at;
  while (link >= 0 && tokens.name(link) !== 'a') link = tokens.parents[link];
  return link < 0 ? undefined : linkFolderOf(tokens, link);
}

/** Whether an element is a link to another page, and not to a place on its own. */
export const leadsAway = (tokens: Tokens, at: number): boolean => /^[^#]/.test(tokens.attribute(at, 'href') ?? '');
