import { TEXT, type Token } from '@ternary/expressions';
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';

export interface PageToken extends Token {
  /** Its position in the page, which stays when some tokens are left out of a list. */
  readonly at: number;
}

/** A page as extraction expressions see it. */
export function viewsOf(page: Tokens): PageToken[] {
  const views: PageToken[] = [];
  for (let at = 0; at < page.length; at++) {
    const kind = page.kinds[at];
    const classes = page.classes(at);
    views.push({
      at,
      name: kind === TokenKind.Text ? TEXT : (kind === TokenKind.Close ? '/' : '') + page.name(at),
      text: kind === TokenKind.Text ? page.text(at) : undefined,
      classes,
      words: [...classes, page.attribute(at, 'id') ?? ''].flatMap(wordsOf),
      attribute: (name) => page.attribute(at, name),
      parent: views[page.parents[at]],
    });
  }
  return views;
}
