// Whether an answer is the page that it stands for. Junk comes in any language and any theme, so it is known by what
// it lacks: the values that the page had, the rest of its own text, and its template.
import { hash } from 'node:crypto';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { type Data, extract, type PageLimits, type Value, type Wrapper } from '@ternary/wrapper';
import type { SourcedPage as Page } from '../arrival.js';
import { linksOf, pageTextOf } from '../indexing/page-text.js';
import { listOf } from '../list-of.js';
import { readTokens } from '../page-tokens.js';
import { looksLikeShell } from '../shell.js';
import { saysGone } from './gone-words.js';

/**
 * The share of a page's values, or of its own text, that an answer must still have to be that page. An error page in
 * the site's theme may keep a breadcrumb or a name, while a redesign keeps most.
 */
const STILL_THERE = { values: 0.25, text: 0.3 };
/** With less new text or fewer links than these shares of what the page had, an answer is a notice and no rewrite. */
const REWRITE = { text: 0.3, links: 0.34 };
/** The share of an answer's kinds of element that the page must have had, for it to be a part of the same markup. */
const SAME_MARKUP = 0.9;
/** Text is sought in pieces of this many letters: short enough to survive an edit nearby, too long to meet by chance. */
const PIECE = { least: 3, most: 24 };
/** Each is sought in the whole text, so a page of megabytes is judged by a sample. */
const MAX_PIECES = 200;
/** Comments and trackers may follow the last tag. */
const TAIL_BYTES = 4096;

export interface Examination {
  readonly answer: Page;
  /** The page as its record knows it. Without one, only the answer's signature is wanted. */
  readonly known?: { readonly page: Page; readonly tableId: number | null; readonly data: Data };
}

export interface Finding {
  /** `same` has the page's content, `other` is a page in its own right, and `gone` says that the page is no more. */
  readonly kind: 'same' | 'other' | 'gone' | 'junk';
  /** Equal for answers that differ in no more than a reference number or the address that was asked for. */
  readonly signature: string;
  /** Which table's template it has, if any was tried. */
  readonly fits?: 'own' | 'another';
  /** What it looks like, as a sentence; and for an answer that cannot be read at all, the code of the cause. */
  readonly sign: string;
  readonly code?: string;
  readonly option?: string;
}

export interface ExaminerSetup {
  readonly wrappers: ReadonlyMap<number | null, Wrapper>;
  /** What most of the site's pages say, as `lettersOf` gives it. */
  readonly boilerplate: string;
  readonly limits: PageLimits;
}

/** A text without what a design may change: case, spaces and punctuation. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

function leavesOf(value: Value): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(leavesOf);
}

function visibleTextOf(tokens: Tokens): string {
  const texts: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Text) texts.push(tokens.text(at));
    else if (tokens.kinds[at] === TokenKind.Open && tokens.name(at) === 'head') at = tokens.ends[at];
  }
  return texts.join(' ');
}

function piecesOf(texts: readonly string[], boilerplate: string): string[] {
  const all = texts.flatMap((text) => lettersOf(text).match(new RegExp(`.{${PIECE.least},${PIECE.most}}`, 'gu')) ?? []);
  return [...new Set(all)].filter((piece) => !boilerplate.includes(piece));
}

/** The share of the pieces that a text has. */
function shareIn(letters: string, pieces: readonly string[]): number {
  const sample = pieces.filter((_, nth) => nth % Math.ceil(pieces.length / MAX_PIECES) === 0);
  return sample.filter((piece) => letters.includes(piece)).length / Math.max(1, sample.length);
}

function signatureOf(text: string, source: string, data?: Data): string {
  const echoed = new Set(source.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const steady = words.filter((word) => !echoed.has(word) && !/\d|^[a-f]+$/.test(word));
  return hash('sha256', JSON.stringify([steady, data]), 'base64url').slice(0, 16);
}

function endsWhole({ content }: Page): boolean {
  const tail =
    typeof content === 'string'
      ? content.slice(-TAIL_BYTES)
      : Buffer.from(content.subarray(-TAIL_BYTES)).toString('latin1');
  return /<\/(html|body)\s*>/i.test(tail.replaceAll('\0', ''));
}

function kindsOf(tokens: Tokens): Set<string> {
  const kinds = new Set<string>();
  for (let at = 0; at < tokens.length; at++)
    if (tokens.kinds[at] === TokenKind.Open) kinds.add(`${tokens.name(at)} ${tokens.classes(at)[0]}`);
  return kinds;
}

/** Leaving out the end tags is legal, and minifiers do. A page that is cut off has lost its last words too. */
function isCutFrom(before: Tokens, now: Tokens, letters: string): boolean {
  const [had, has] = [kindsOf(before), [...kindsOf(now)]];
  const ending = lettersOf(visibleTextOf(before)).slice(-PIECE.most);
  return !letters.includes(ending) && has.filter((kind) => had.has(kind)).length >= SAME_MARKUP * has.length;
}

function signOf(tokens: Tokens): string {
  const has = (test: (at: number) => boolean) => tokens.kinds.some((kind, at) => kind === TokenKind.Open && test(at));
  const { heading, title } = pageTextOf(tokens);
  const quoted = heading || title ? ` (“${[...(heading || title)].slice(0, 60).join('')}”)` : '';
  if (tokens.kinds.every((_, at) => !tokens.text(at).trim()) && !has((at) => tokens.name(at) === 'script'))
    return 'It is empty.';
  if (has((at) => tokens.attribute(at, 'type')?.toLowerCase() === 'password'))
    return `It asks for a password${quoted}, so a log-in is needed or has expired. Log in, and give the new cookies.`;
  if (looksLikeShell(tokens)) return `It has scripts and next to no text${quoted}: likely a bot challenge.`;
  return `It is likely a maintenance or error page, a bot challenge or a consent wall${quoted}.`;
}

const filledIn = (data: Data) => Object.values(data).filter((value) => leavesOf(value).length > 0).length;

/** The answer's values, if it has the wrapper's template and fills a fair part of it. */
function fittedBy(wrapper: Wrapper, answer: Page, limits: PageLimits, filled: number): Data | undefined {
  const { status, data, warnings } = extract(wrapper, answer, limits);
  const list = listOf(wrapper.fields);
  const isFamiliar = status !== 'unmatched' && warnings.every(({ code }) => code !== 'template-changed');
  return isFamiliar && (list ? data[list]?.length : filledIn(data) * 2 >= Math.max(1, filled)) ? data : undefined;
}

export function examinerOf({ wrappers, boilerplate, limits }: ExaminerSetup): (given: Examination) => Finding {
  return ({ answer, known }) => {
    const now = readTokens(answer, limits);
    if (now instanceof Error) {
      const code = now.code === 'not-markup' ? undefined : now.code;
      return { kind: 'junk', signature: '', sign: now.message, code, option: now.option };
    }
    const text = visibleTextOf(now);
    const letters = lettersOf(text);
    const signature = (data?: Data) => signatureOf(text, `${known?.page.source} ${answer.source}`, data);
    const same: Finding = { kind: 'same', signature: '', sign: '' };
    if (!known) return { kind: 'other', signature: signature(), sign: '' };

    const wrapper = wrappers.get(known.tableId);
    const list = wrapper && listOf(wrapper.fields);
    const leaves = leavesOf(list ? known.data[list] : known.data).map((leaf) => lettersOf(leaf).slice(0, PIECE.most));
    const values = piecesOf(leaves, boilerplate);
    const mayBeCut = !endsWhole(answer) && endsWhole(known.page);
    // Most changes end here, without a look at the earlier body.
    if (!mayBeCut && values.length > 2 && shareIn(letters, values) > 2 * STILL_THERE.values) return same;

    const before = readTokens(known.page, limits);
    if (before instanceof Error) return same;
    if (mayBeCut && isCutFrom(before, now, letters))
      return { kind: 'junk', signature: '', sign: 'It is cut off before its end.' };
    const had = lettersOf(visibleTextOf(before));
    const shown = values.filter((value) => had.includes(value));
    const ownText = piecesOf(pageTextOf(before).lines, boilerplate);
    // A list without its rows still has its heading and its filters.
    const isStillThere =
      shareIn(letters, shown) >= STILL_THERE.values ||
      (!(list && shown.length > 0) && shareIn(letters, ownText) >= STILL_THERE.text);
    const data = wrapper && fittedBy(wrapper, answer, limits, filledIn(known.data));
    if (data)
      return isStillThere ? same : { kind: 'other', signature: signature(data), sign: signOf(now), fits: 'own' };

    const [earlierLinks, links] = [
      linksOf(before, known.page.url ?? known.page.source),
      new Set(linksOf(now, known.page.url ?? known.page.source)),
    ];
    const { heading, title, lines } = pageTextOf(now);
    const earlier = pageTextOf(before);
    const isOwnTheme = earlierLinks.filter((link) => links.has(link)).length >= Math.min(2, earlierLinks.length);
    const finding = { signature: signature(), sign: signOf(now) };
    if (
      isOwnTheme &&
      saysGone([title, heading, ...lines.slice(0, 3)]) &&
      !saysGone([earlier.title, earlier.heading, ...earlier.lines])
    )
      return { ...finding, kind: 'gone' };
    if (isStillThere || (ownText.length === 0 && !wrapper)) return same;
    if (
      [...wrappers.values()].some((other) => other !== wrapper && fittedBy(other, answer, limits, other.fields.length))
    )
      return { ...finding, kind: 'other', fits: 'another' };
    // A record's page has one subject. A list or a front page may have none of yesterday's.
    const newText = piecesOf(lines, boilerplate);
    const isRewrite =
      (!wrapper || list) &&
      newText.length * (1 - shareIn(had, newText)) >= REWRITE.text * ownText.length &&
      links.size >= REWRITE.links * earlierLinks.length &&
      !(wrapper && extract(wrapper, answer, limits).status === 'unmatched');
    return { ...finding, kind: isRewrite ? 'other' : 'junk' };
  };
}
