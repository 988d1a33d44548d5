// Lists whose next page is behind a form. Only a form that does nothing but name a later page is ever sent.
import { baseUrl, readText, TokenKind, type Tokens } from '@ternary/tokenizer';
import { isCommand, mentionsAction, refusalOfAction } from './actions.js';
import { digestOf } from './digest.js';
import { type Entry, encodingOf, entriesOf, type Form, formsIn, isDisabled, serialize, typeOf } from './form-data.js';
import type { PageLink } from './outline.js';
import { saysMore, saysNext } from './pagination.js';
import { parsePage } from './parse-markup.js';
import { positionNamed } from './position-names.js';
import { isWebUrl, normalizeUrl, resolveUrl } from './urls.js';

/** Most pages have a form, and few have any of these. */
const MAY_PAGE =
  /<(?:input|button)\s[^<>]*name=["']?[\w$[-]*(?:page|pg|pn|seite|pagina|strona|sayfa|offset|start|sivu|sida|oldal|strana|skip|cursor|after|next|\bp\b)|__doPostBack\(/i;
const POST_BACK = /__doPostBack\('([^']*)',\s*'([^']*)'\)/;
/** Whatever else a form with one of these does, it is no pager. */
const PERSONAL = /^(?:password|email|file|textarea)$/;
/** A pager comes last in a form that has a button for each of many rows. */
const MAX_BUTTONS = 50;

interface Way {
  readonly form: Form;
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly button?: number;
  /** ASP.NET has one form around the whole page, and names the control that was pressed. */
  readonly isPostBack?: boolean;
}

function labelOf(page: Tokens, at: number): string {
  const shown =
    page.name(at) === 'input' ? (page.attribute(at, 'value') ?? page.attribute(at, 'alt')) : readText(page, at);
  return (shown || page.attribute(at, 'aria-label') || page.attribute(at, 'title') || '').trim();
}

function waysOf(page: Tokens): Way[] {
  const forms = formsIn(page);
  const ways: Way[] = forms.flatMap((form) => {
    if (form.controls.some((at) => PERSONAL.test(typeOf(page, at)))) return [];
    const buttons = form.controls.filter((at) => /^(?:submit|image)$/.test(typeOf(page, at)) && !isDisabled(page, at));
    return buttons
      .slice(-MAX_BUTTONS)
      .map((button) => ({ form, button, label: labelOf(page, button), entries: entriesOf(page, form, button) }));
  });
  const whole = forms.find(({ controls }) => controls.some((at) => page.attribute(at, 'name') === '__VIEWSTATE'));
  const rest = whole
    ? entriesOf(page, whole, -1).filter(({ name }) => !name.startsWith('__EVENTTARGET') && name !== '__EVENTARGUMENT')
    : [];
  for (let at = 0; whole && at < page.length; at++) {
    const call = page.kinds[at] === TokenKind.Open && POST_BACK.exec(page.attribute(at, 'href') ?? '');
    if (!call || !/pag(e|ing)|next/i.test(call[0])) continue;
    const named = [
      { at, name: '__EVENTTARGET', value: call[1] },
      { at, name: '__EVENTARGUMENT', value: call[2] },
    ];
    ways.push({ form: whole, label: labelOf(page, at), entries: [...named, ...rest], isPostBack: true });
  }
  return ways;
}

const hasFields = (page: Tokens, { form }: Way) =>
  form.controls.some((at) => !/^(?:hidden|submit|image|button)$/.test(typeOf(page, at)));

/** The page or the offset that a way asks for. */
function positionOf({ entries, label, isPostBack }: Way): { name: string; at: number } | undefined {
  const asked = isPostBack && (/^Page\$(\d+)$/.exec(entries[1].value)?.[1] ?? /^\d+$/.exec(label)?.[0]);
  if (isPostBack) return asked ? { name: 'page', at: Number(asked) } : undefined;
  const isLabelled = (value: string) => label === value || saysNext(label) || saysMore(label);
  const numbers = entries.filter(({ name, value }) => /^\d{1,9}$/.test(value) && (name !== 'p' || isLabelled(value)));
  for (const position of ['page', 'offset']) {
    const entry = numbers.findLast(({ name }) => positionNamed(name) === position);
    if (entry) return { name: position, at: Number(entry.value) };
  }
  return undefined;
}

/** Where a page is in its list, by its own name: `/list#page=3`, or `/list?page=3`. */
function presentIn({ hash, searchParams }: URL): { page: number; offset: number } {
  const said = [...new URLSearchParams(hash.slice(1)), ...searchParams];
  const numberAt = (position: string) =>
    said.find(([key, value]) => key !== 'p' && positionNamed(key) === position && /^\d+$/.test(value))?.[1];
  return { page: Number(numberAt('page') ?? 1), offset: Number(numberAt('offset') ?? 0) };
}

function nextOf(page: Tokens, ways: readonly Way[], present: ReturnType<typeof presentIn>) {
  const bodyOf = ({ entries }: Way) => entries.map(({ name, value }) => `${name}=${value}`).join();
  // Each row has a button of the same name; a pager has one, or the same one twice.
  const isSingle = (way: Way) => ways.every((other) => other.label !== way.label || bodyOf(other) === bodyOf(way));
  const isWorded = ({ label }: Way) => saysNext(label) || saysMore(label);
  const later = ways.flatMap((way) => {
    const position = positionOf(way);
    const isLater = position?.name === 'page' ? position.at === present.page + 1 : (position?.at ?? 0) > present.offset;
    return position && isLater && (way.isPostBack || !way.label || isSingle(way)) ? { way, ...position } : [];
  });
  const worded = ways.filter((way) => isWorded(way) && isSingle(way));
  const [numbered] = later.sort((a, b) => Number(isWorded(b.way)) - Number(isWorded(a.way)) || a.at - b.at);
  if (numbered) return numbered;
  // The form may hold a cursor, or the present page beside a button that says which way to go.
  const isPager = (way: Way) => {
    const own =
      way.button === undefined ? '' : `${page.attribute(way.button, 'name')} ${page.attribute(way.button, 'value')}`;
    if (way.isPostBack) return true;
    if (hasFields(page, way)) return false;
    const position = positionOf(way);
    // Its pages may count from 0.
    if (position) return /next/i.test(own) || (position.name === 'page' && position.at === present.page);
    return way.entries.some(
      ({ name, value, at }) =>
        at !== way.button && (positionNamed(name) === 'cursor' || /next/i.test(name)) && value !== '',
    );
  };
  const way = worded.find(isPager);
  return way && { way, name: 'page', at: present.page + 1 };
}

/**
 * The way to the next page, if it is a form. A page that takes a POST is named by the form's address, with its position
 * as a fragment, and with a digest of its list's first address if that is another. `name` is this page's.
 */
export function nextByForm(text: string, name: string): PageLink | undefined {
  if (!MAY_PAGE.test(text)) return undefined;
  const [page, url] = [parsePage(text, undefined), new URL(name)];
  const said = ({ form, button }: Way, attribute: string) =>
    (button === undefined ? undefined : page.attribute(button, `form${attribute}`)) ??
    page.attribute(form.at, attribute);
  const base = baseUrl(page, name);
  const actionOf = (way: Way) => resolveUrl(said(way, 'action') || name, base);
  /** A label that says nothing known may say anything, so its form must only ask for this same page at another place. */
  const isPlain = (way: Way) =>
    /^\d+$/.test(way.label) ||
    saysNext(way.label) ||
    saysMore(way.label) ||
    way.isPostBack ||
    (actionOf(way)?.pathname === url.pathname &&
      !hasFields(page, way) &&
      way.entries.every(({ name, at }) => !isCommand(name) && (at !== way.button || positionNamed(name))));
  const isHarmless = ({ label, entries, isPostBack }: Way) =>
    !mentionsAction(label) &&
    entries
      .slice(0, isPostBack ? 2 : undefined)
      .every(({ name, value }) => !/^(?:qty|quantity|_method)$/i.test(name) && !(isPostBack && mentionsAction(value)));
  const next = nextOf(page, waysOf(page).filter(isHarmless).filter(isPlain), presentIn(url));
  if (!next) return undefined;
  const [{ form, entries }, action] = [next.way, actionOf(next.way)];
  const body = serialize(entries, encodingOf(page, form));
  if (!action || !isWebUrl(action) || refusalOfAction(new URL(`?${action.search.slice(1)}&${body}`, action), true))
    return undefined;
  if (said(next.way, 'method')?.toLowerCase() !== 'post')
    return { url: normalizeUrl(new URL(`?${body}`, action)), next: true };
  const target = normalizeUrl(action);
  const isTurn = /^#(?:page|offset)=/.test(url.hash);
  const list = isTurn
    ? /&list=[\w-]+/.exec(url.hash)?.[0]
    : name === target
      ? ''
      : `&list=${digestOf(name).slice(0, 6)}`;
  return { url: `${target}#${next.name}=${next.at}${list ?? ''}`, next: true, form: body };
}
