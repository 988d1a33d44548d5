// A field that may lie in a part of the page which a bound has left unread.
import type { Field } from '../format.js';
import type { Warning } from '../result.js';
import { isCutShort } from '../view/embedded.js';
import type { Region } from '../view/parsed-page.js';

export const UNREAD = 'The page is too large to be read whole, and it may be in the rest.';

/** `isFound` says that it has a value in every region. A list may have lost its last items all the same. */
export function doubtOfUnread(
  field: Exclude<Field, { type: 'group' }>,
  [region]: readonly Region[],
  isFound: boolean,
): Omit<Warning, 'field'> | undefined {
  if (!region || (isFound && field.type === 'value')) return undefined;
  if (!field.rules.some(({ source }) => source && isCutShort(region.page.embedded(source).tokens))) return undefined;
  return isFound
    ? {
        code: 'uncertain',
        message: 'The data that the page embeds is too large to be read whole, so items may be missing.',
      }
    : { code: 'lost', message: UNREAD };
}
