// Whether an answer is the page that it stands for. Junk comes in any language and any theme, so it is known by what
// it lacks: the values that the page had, the rest of its own text, and its template.
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { type Data, extract, type PageLimits, rowListOf, type Value, type Wrapper } from '@ternary/wrapper';
import type { SourcedPage } from '../arrival.js';
import { linksOf, pageTextOf } from '../indexing/page-text.js';
import { readTokens } from '../page-tokens.js';
import { looksLikeShell } from '../shell.js';
import { saysGone } from './gone-words.js';
import {
  endsInScript,
  hasEndTags,
  lettersOf,
  markupShared,
  PIECE_LETTERS,
  piecesOf,
  shareIn,
  signatureOf,
  textsOf,
} from './page-content.js';

/**
 * The share of a page's values, or of its own text, that an answer must still have to be that page. An error page in
 * the site's theme may keep a breadcrumb or a name, while a redesign keeps most. Past `plainly`, nothing else is asked.
 */
const STILL_THERE = { values: 0.25, text: 0.3, plainly: 0.5 };
/** With less new text or fewer links than these shares of what the page had, an answer is a notice and no rewrite. */
const REWRITE = { text: 0.3, links: 0.34 };
/** The share of an answer's kinds of element that the page must have had: to be a part of it, and to be of its design. */
const SAME_MARKUP = { part: 0.9, design: 0.7 };
const QUOTED_LENGTH = 60;

/** A page as its record knows it. */
interface Known {
  readonly page: SourcedPage;
  readonly tableId: number | null;
  readonly data: Data;
}

export interface Examination {
  /** The answer. */
  readonly page: SourcedPage;
  /** Without one, only the answer's signature is wanted. */
  readonly known?: Known;
}

export interface Finding {
  /** `same` has the page's content, `other` is a page in its own right, and `gone` says that the page is no more. */
  readonly kind: 'same' | 'other' | 'gone' | 'junk';
  /** Of the answer, and of the page as it was. They are empty where they could change nothing. */
  readonly signature: string;
  readonly earlierSignature?: string;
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

const SAME: Finding = { kind: 'same', signature: '', sign: '' };

export function leavesOf(value: Value | undefined): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(leavesOf);
}

const filledIn = (data: Data) => Object.values(data).filter((value) => leavesOf(value).length > 0).length;

export function asksForPassword(tokens: Tokens): boolean {
  // A web component may take the place of the input.
  const isField = (name: string) => name === 'input' || name.includes('-');
  return tokens.kinds.some(
    (kind, at) =>
      kind === TokenKind.Open && isField(tokens.name(at)) && tokens.attribute(at, 'type')?.toLowerCase() === 'password',
  );
}

export function signOf(tokens: Tokens): string {
  const { heading, title } = pageTextOf(tokens);
  const quoted = heading || title ? ` (“${[...(heading || title)].slice(0, QUOTED_LENGTH).join('')}”)` : '';
  if (asksForPassword(tokens))
    return `It asks for a password${quoted}, so a log-in is needed or has expired. Log in, and give the new cookies.`;
  if (looksLikeShell(tokens)) return `It has scripts and next to no text${quoted}: likely a bot challenge.`;
  if (!lettersOf(textsOf(tokens).join(''))) return 'It is empty.';
  return `It is likely a maintenance or error page, a bot challenge or a consent wall${quoted}.`;
}

/** The answer's values, if it has the wrapper's template and fills a fair part of so many fields. */
function fittedBy(wrapper: Wrapper, answer: SourcedPage, limits: PageLimits, fields: number): Data | undefined {
  const { status, data, warnings } = extract(wrapper, answer, limits);
  const list = rowListOf(wrapper.fields)?.name;
  const isFamiliar = status !== 'unmatched' && warnings.every(({ code }) => code !== 'template-changed');
  return isFamiliar && (list ? data[list]?.length : filledIn(data) * 2 >= Math.max(1, fields)) ? data : undefined;
}

function compare(answer: SourcedPage, now: Tokens, known: Known, setup: ExaminerSetup): Finding {
  const { wrappers, boilerplate, limits } = setup;
  const wrapper = wrappers.get(known.tableId);
  const list = wrapper && rowListOf(wrapper.fields)?.name;
  const leaves = leavesOf(list ? known.data[list] : known.data);
  const values = piecesOf(
    leaves.map((leaf) => lettersOf(leaf).slice(0, PIECE_LETTERS)),
    boilerplate,
  );
  const texts = textsOf(now);
  const letters = lettersOf(texts.join(''));
  const mayBeCut = !hasEndTags(answer) && hasEndTags(known.page);
  // Most changes end here, without a look at the earlier body.
  if (!mayBeCut && values.length > 2 && shareIn(letters, values) > STILL_THERE.plainly) return SAME;

  const before = readTokens(known.page, limits);
  if (before instanceof Error) return SAME;
  const had = lettersOf(textsOf(before).join(''));
  const markup = markupShared(now, before);
  // Leaving out the end tags is legal, and minifiers do. A page that is cut off has lost its last words too.
  if (mayBeCut && markup >= SAME_MARKUP.part && (!letters.endsWith(had.slice(-PIECE_LETTERS)) || endsInScript(answer)))
    return { kind: 'junk', signature: '', sign: 'It is cut off before its end.' };

  const [earlier, later] = [pageTextOf(before), pageTextOf(now)];
  const ownText = piecesOf(earlier.lines, boilerplate);
  // A list without its rows still has its heading and its filters.
  const isEmptied = list !== undefined && markup >= SAME_MARKUP.design;
  const isStillThere =
    shareIn(letters, values, had) >= STILL_THERE.values ||
    (!isEmptied && shareIn(letters, ownText) >= STILL_THERE.text);
  const data = wrapper && fittedBy(wrapper, answer, limits, filledIn(known.data));
  const addresses = [known.page.source, answer.source];
  const finding = {
    signature: signatureOf(texts, addresses, data),
    earlierSignature: signatureOf(textsOf(before), addresses, isStillThere ? undefined : known.data),
    sign: isEmptied && !data && earlier.heading === later.heading ? 'Its list is empty.' : signOf(now),
    option: asksForPassword(now) ? 'cookieFile' : undefined,
  };
  if (data) return { ...finding, kind: isStillThere ? 'same' : 'other', fits: 'own' };

  const base = known.page.url ?? known.page.source;
  const [earlierLinks, links] = [linksOf(before, base), new Set(linksOf(now, base))];
  const isOwnTheme = earlierLinks.filter((link) => links.has(link)).length >= Math.min(2, earlierLinks.length);
  // Under a heading of its own, "not found" may be said of a database. A list says it of its rows, on any bad day.
  const hasOwnHeading = later.heading !== '' && later.heading !== earlier.heading;
  const firstLine = later.lines.filter((line) => line !== later.heading).slice(0, hasOwnHeading ? 0 : 1);
  const isNotice = !list && saysGone([later.title, later.heading, ...firstLine]);
  if (isOwnTheme && isNotice && !saysGone([earlier.title, earlier.heading, ...earlier.lines]))
    return { ...finding, kind: 'gone' };
  if (isStillThere || (ownText.length === 0 && !wrapper)) return { ...finding, kind: 'same' };
  if ([...wrappers.values()].some((other) => other !== wrapper && fittedBy(other, answer, limits, other.fields.length)))
    return { ...finding, kind: 'other', fits: 'another' };

  // A record's page has one subject. A list or a front page may have none of yesterday's.
  const newText = piecesOf(later.lines, boilerplate);
  const isRewrite =
    (!wrapper || (list && extract(wrapper, answer, limits).data[list]?.length)) &&
    (!asksForPassword(now) || asksForPassword(before)) &&
    newText.length * (1 - shareIn(had, newText)) >= REWRITE.text * ownText.length &&
    links.size >= REWRITE.links * earlierLinks.length;
  return { ...finding, kind: isRewrite ? 'other' : 'junk' };
}

export function examinerOf(setup: ExaminerSetup): (given: Examination) => Finding {
  return ({ page: answer, known }) => {
    const now = readTokens(answer, setup.limits);
    if (now instanceof Error) {
      const code = now.code === 'not-markup' ? undefined : now.code;
      return { kind: 'junk', signature: '', sign: now.message, code, option: now.option };
    }
    if (known) return compare(answer, now, known, setup);
    return { kind: 'other', signature: signatureOf(textsOf(now), [answer.source]), sign: '' };
  };
}
