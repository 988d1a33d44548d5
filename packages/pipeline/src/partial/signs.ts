// What a page says of records that it does not show.
import { mentionsAction, namesMore, saysMore, saysNext } from '@ternary/crawler/internal';
import { visibleText } from '@ternary/page';
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';

/** The tokens from..to-1 hold so many records, and the `last` starts there. */
export interface ShownList {
  readonly from: number;
  readonly last: number;
  readonly to: number;
  readonly records: number;
}

/** A line that counts a list has no more tokens and characters than this. */
const MAX_LINE = { tokens: 24, length: 80 };
/** A list's pager starts within so many tokens of its end; and a button that says nothing known, within so many. */
export const NEAR: Readonly<Record<'pager' | 'button', number>> = { pager: 120, button: 6 };
/** Sites seldom page a list by fewer records, so a shorter one beside an empty pager is whole. */
const LEAST_PAGE = 6;

const NUMBER = '\\d{1,3}(?:[.,\\u00a0\\u202f ]\\d{3})+(?!\\d)|\\d+';
const OF = '(?:out of|of|von|sur|de|di|van|av|af|z|ze|из|з|din|από|/)(?: (?:about|insgesamt|un total de))?';
const THINGS =
  'results?|products|items|articles?|entries|records|listings|jobs|posts|matches|ergebnisse|treffer|artikel|produkte|résultats|produits|resultados|productos|produtos|risultati|prodotti|resultaten|producten|wyników|produktów|товар(?:а|ов)|результат(?:а|ов)';
/** `1–10 of 40`, `10 of 40`; and `40件中 1～10件`, where the total comes first. */
const RANGE = new RegExp(
  `(?<![\\d.,])(?:(${NUMBER}) ?(?:[-–—]|\\p{L}{1,4}) ?)?(${NUMBER})(?: \\p{L}+)? ?${OF} ?(${NUMBER})`,
  'iu',
);
const TOTAL_FIRST = new RegExp(`(${NUMBER}) ?件中|(?:共|全|총) ?(${NUMBER}) ?[件条個个개]`, 'u');
const COUNT = new RegExp(
  `^(?:(?:found|total|showing):? )?\\(?(${NUMBER}) (?:${THINGS})(?: (?:found|gefunden|trouvés|in total))?\\)?\\.?$`,
  'iu',
);

const numberOf = (text: string | undefined) => Number(text?.replace(/\D/g, ''));

function totalIn(line: string, records: number): number {
  const [, first = '1', last, total] = RANGE.exec(line) ?? [];
  if (total)
    return numberOf(last) - numberOf(first) + 1 === records && !/page|seite|p[aá]gina/i.test(line.split(last)[0])
      ? numberOf(total)
      : 0;
  const counted = TOTAL_FIRST.exec(line) ?? COUNT.exec(line);
  return numberOf(counted?.[1] ?? counted?.[2] ?? '0');
}

/** How many records the page says that its list has in all, or 0. */
export function statedTotal(tokens: Tokens, list: ShownList): number {
  for (let at = 0; at < tokens.length; at++) {
    if (at === list.from) at = list.to;
    if (tokens.kinds[at] !== TokenKind.Open) continue;
    // A menu counts other lists.
    const isOther = /^(a|aside|footer|select|label|head)$/.test(tokens.name(at)) || tokens.isHidden(at);
    if (isOther) at = tokens.ends[at];
    const isLine =
      !isOther && (isBlock(tokens.name(at)) || tokens.name(at) === 'span') && tokens.ends[at] - at <= MAX_LINE.tokens;
    const line = isLine ? visibleText(tokens, at) : '';
    const total = line.length <= MAX_LINE.length && /\d/.test(line) ? totalIn(line, list.records) : 0;
    if (total > 0) return total;
  }
  return 0;
}

const isOff = (tokens: Tokens, at: number) =>
  tokens.isHidden(at) || tokens.attribute(at, 'disabled') !== undefined || tokens.classes(at).includes('disabled');
const isLink = (tokens: Tokens, at: number) =>
  tokens.name(at) === 'a' && !/^\s*(#|javascript:|$)/i.test(tokens.attribute(at, 'href') ?? '');
const loadsWhenSeen = (tokens: Tokens, at: number) =>
  /revealed|intersect/.test(tokens.attribute(at, 'hx-trigger') ?? '');

function isControl(tokens: Tokens, at: number): boolean {
  return (
    /^(a|button)$/.test(tokens.name(at)) ||
    ['onclick', 'data-page'].some((name) => tokens.attribute(at, name) !== undefined) ||
    /^button$/i.test(tokens.attribute(at, 'role') ?? tokens.attribute(at, 'type') ?? '')
  );
}

export function namesPager(tokens: Tokens, at: number): boolean {
  return ['id', 'class'].some((name) =>
    /(?<![a-z])pag(er|ing|inat(ion|or))(?![a-z])/i.test(tokens.attribute(at, name) ?? ''),
  );
}

/** A server leaves a pager empty too, where there is one page. One that a script is to fill has an id or data for it. */
function awaitsPager(tokens: Tokens, at: number): boolean {
  const isEmpty = tokens.ends[at] <= at + 1;
  return isEmpty && namesPager(tokens, at) && tokens.attributes(at).some(({ name }) => /^(id$|data-)/.test(name));
}

/** On a page whose list is not known: an empty pager, as the end of a list that is long enough to have one. */
export function listBeforePager(tokens: Tokens): ShownList | undefined {
  for (let at = 0; at < tokens.length; at++)
    if (tokens.kinds[at] === TokenKind.Open && awaitsPager(tokens, at))
      return { from: at, last: at, to: at, records: LEAST_PAGE };
  return undefined;
}

/** The label of a control that would show more of the page's list, and needs a browser. It is empty if that says nothing known. With no `list`, only its name can tell. */
export function scriptedPager(tokens: Tokens, list?: ShownList): string | undefined {
  const hasScripts = tokens.nextElement('script', 0) >= 0;
  const isOpen = (at: number) => tokens.kinds[at] === TokenKind.Open;
  // The last record may carry the way on, or be it.
  for (let at = list?.last ?? 0; list && at < list.to; at++) {
    if (isOpen(at) && loadsWhenSeen(tokens, at)) return '';
    if (tokens.name(at) === 'button' && isOpen(at) && saysMore(visibleText(tokens, list.last)))
      return visibleText(tokens, at);
  }
  let [hasText, isLikely] = [false, false];
  for (let [at, steps] = [list?.to ?? 0, 0]; at < tokens.length && (!list || steps < NEAR.pager); at++, steps++) {
    hasText ||= tokens.kinds[at] === TokenKind.Text;
    if (list && hasScripts && saysMore(tokens.text(at))) return tokens.text(at).slice(0, MAX_LINE.length);
    if (!isOpen(at)) continue;
    if (list && /^(footer|aside|h[1-4])$/.test(tokens.name(at))) break;
    if (isOff(tokens, at) || isLink(tokens, at)) {
      hasText ||= !tokens.isHidden(at);
      // Hidden records may lie before the button that shows them.
      steps -= Number(tokens.isHidden(at));
      at = tokens.ends[at];
      continue;
    }
    const name = tokens
      .attributes(at)
      .flatMap(({ name, value }) => (/^(class|id)$/.test(name) ? value : name))
      .join(' ');
    const isNamed = namesMore(name) && (list !== undefined || /load/i.test(name));
    if (!isControl(tokens, at)) {
      if (list && (isNamed || loadsWhenSeen(tokens, at)) && !visibleText(tokens, at)) return '';
      isLikely ||= list !== undefined && list.records >= LEAST_PAGE && hasScripts && awaitsPager(tokens, at);
      continue;
    }
    const label = visibleText(tokens, at) || tokens.attribute(at, 'aria-label') || tokens.attribute(at, 'value') || '';
    const isWorded = list
      ? saysMore(label) || saysNext(label) || label === '2'
      : saysMore(label) && /^load/i.test(label);
    if (isWorded || isNamed) return label.slice(0, MAX_LINE.length);
    const isFirst = list !== undefined && !hasText && steps <= NEAR.button;
    isLikely ||= isFirst && hasScripts && tokens.name(at) === 'button' && !mentionsAction(`${label} ${name}`);
  }
  return isLikely ? '' : undefined;
}

/** Whether the page shows another of its site's. */
export function hasOwnFrame(tokens: Tokens): boolean {
  const at = tokens.nextElement('iframe', 0);
  return at >= 0 && /^(?!\w+:|\/\/)./.test(tokens.attribute(at, 'src') ?? '');
}
