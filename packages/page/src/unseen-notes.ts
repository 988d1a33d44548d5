// Short texts that are on a page for another than its reader: a sort key, a hint for screen readers, a spare message.
import { fold } from '@ternary/values';
import { byToken } from './memo.js';
import type { PageText } from './page-text.js';
import { visibleText } from './text.js';
import { isUnseen, visibilityOf } from './visibility.js';

/** What is hidden and has more tokens or characters than this is a panel, or the rest of a long text. */
const SHORT = { tokens: 12, characters: 60 };

/** Whether what is read aloud is all that there is, as beside an icon, or says in words what is drawn. */
function standsIn(page: PageText, at: number): boolean {
  const { tokens } = page;
  const parent = tokens.parents[at];
  if (page.textCount(parent) === page.textCount(at)) return true;
  const next = tokens.ends[at] + 1;
  // Stars that are drawn have no text to compare.
  return (
    tokens.attribute(next, 'aria-hidden') === 'true' &&
    !fold(visibleText(tokens, next)) &&
    /\d/.test(visibleText(tokens, at))
  );
}

/** The short unseen element that a token is, or is in; or -1. Microdata is none: it is hidden in order to be read. */
export const unseenNoteAround: (page: PageText, at: number) => number = byToken((page, at) => {
  const { tokens } = page;
  for (let up = at; up > 0 && tokens.ends[up] - up <= SHORT.tokens; up = tokens.parents[up]) {
    if (tokens.attribute(up, 'itemprop') !== undefined) break;
    if (!isUnseen(tokens, up) || visibleText(tokens, up).length > SHORT.characters) continue;
    return visibilityOf(tokens, up) === 'screen-reader' && standsIn(page, up) ? -1 : up;
  }
  return -1;
});
