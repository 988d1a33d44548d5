// How many records a list has in all, where that is said to programs and not to readers.
import { listingOf } from '@ternary/crawler/internal';
import type { StoredPage } from '@ternary/store';
import { jsonOf, TokenKind, type Tokens } from '@ternary/tokenizer';
import { NEAR, namesPager, type ShownList } from './signs.js';

const THINGS = '(?:product|item|result|record|row|post|article|listing|job|hit)s?|entries|matches';
/** Such as `totalProductCount` and `data-results-count`, with only their letters. */
const NAMED_TOTAL = new RegExp(`^(?:total(?:count|(?:${THINGS})(?:count)?)|(?:${THINGS})(?:total|count|totalcount))$`);

/** The total in the envelope of an API's page, or 0. */
export function totalOfApi({ content, contentType, url }: StoredPage): number {
  const document = url && jsonOf(content, contentType);
  return (document && listingOf(document, new URL(url), { status: 200, headers: {} })?.total) || 0;
}

/** What an element holds for scripts, by name. */
function settingsOf(tokens: Tokens, at: number): { name: string; value: string }[] {
  const data = tokens.attributes(at).filter(({ name }) => name.startsWith('data-'));
  const isField = tokens.name(at) === 'input' && tokens.attribute(at, 'type')?.toLowerCase() === 'hidden';
  const names = isField ? ['id', 'name'].flatMap((each) => tokens.attribute(at, each) ?? []) : [];
  return [...data, ...names.map((name) => ({ name, value: tokens.attribute(at, 'value') ?? '' }))];
}

/** The total in a hidden input or a data attribute, around the list or beside it, or 0. */
export function totalInMarkup(tokens: Tokens, list: ShownList): number {
  for (let at = 0; at < Math.min(tokens.length, list.to + NEAR.pager); at++) {
    if (at === list.from) at = list.to;
    if (tokens.kinds[at] !== TokenKind.Open) continue;
    const isAround = at < list.from && tokens.ends[at] >= list.last;
    // A menu and a filter count other lists.
    if (!isAround && /^(a|aside|footer|select|label|head)$/.test(tokens.name(at))) at = tokens.ends[at];
    else if (isAround || at >= list.from - NEAR.pager)
      for (const { name, value } of settingsOf(tokens, at)) {
        const word = name.toLowerCase().replace(/^data-|[^a-z]/g, '');
        // Anywhere else a bare total may be a sum of money.
        const isTotal = NAMED_TOTAL.test(word) || (word === 'total' && (isAround || namesPager(tokens, at)));
        if (isTotal && /^\d{1,9}$/.test(value) && Number(value) >= list.records) return Number(value);
      }
  }
  return 0;
}
