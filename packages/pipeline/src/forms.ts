// A shopbot's first step: find a site's search form by an extraction expression, and fill it in.
import { CrawlerError, type FetchedPage, type FetchPageOptions, fetchPage, type SearchSeed } from '@ternary/crawler';
import {
  encodingOf,
  entriesOf,
  type Form,
  formsIn,
  isDisabled,
  parseWebUrl,
  serialize,
  submitterOf,
  typeOf,
} from '@ternary/crawler/internal';
import { type Expression, ExpressionError, parseExpression, positionsOf, TEXT } from '@ternary/expressions';
import { baseUrl, TokenizerError, type Tokens, tokenize } from '@ternary/tokenizer';
import { viewsOf } from '@ternary/wrapper';
import { PipelineError } from './errors.js';

interface FormOptions extends FetchPageOptions {
  /** An extraction expression that marks the search field, or its form. Default: the usual signs of a search. */
  readonly form?: string;
}

/** The surest sign first. Each may mark several tokens, of which the first in a likely form counts. */
const USUAL_FIELDS = [
  '{input[type=search]}',
  '{[role=search] input}',
  '{search input}',
  ...['q', 'query', 's', 'search', 'keyword', 'keywords', 'term'].map((name) => `{input[name=${name}]}`),
  '{input~search}',
  '{~search input}',
].map((test) => `.* <${test}> .*`);
const ANY_FIELD = '.* <input> .*';

const SEARCH_WORD = /search|find|query|lookup|such|recherch|busca|cerca|zoek|поиск|検索|搜索/i;
/** Hidden fields whose values change between visits, and so must not become part of a page's address. */
const TOKEN_NAME = /csrf|xsrf|token|nonce|form_?key|build_id|^__|sess|^sid$/i;

interface Search {
  readonly form: Form;
  /** The position of the field for the term. */
  readonly field: number;
}

/** One seed for each term. It makes one request, for the page at `url`, through the fetcher that will keep its cookies. */
export async function searchSeeds(url: string, terms: readonly string[], options: FormOptions): Promise<SearchSeed[]> {
  try {
    const expression = options.form === undefined ? undefined : parseExpression(options.form);
    const formPage = await fetchPage(url, options);
    const page = tokenize(formPage.body, { contentType: formPage.contentType, maxBytes: formPage.body.length });
    const search = expression ? markedSearch(page, expression, formPage.url) : usualSearch(page, formPage.url);
    const namedUrl = parseWebUrl(url).href;
    return terms.map((term) => ({ ...filledIn(page, formPage, search, term), namedUrl, formPage }));
  } catch (cause) {
    if (cause instanceof ExpressionError) {
      throw new PipelineError('no-form', `The expression for the form cannot be used. ${cause.message}`, {
        cause,
        option: 'form',
      });
    }
    if (!(cause instanceof CrawlerError || cause instanceof TokenizerError)) throw cause;
    throw new PipelineError('bad-seed', cause.message, { cause, option: cause.option });
  }
}

function takesTerm(page: Tokens, at: number): boolean {
  return /^(?:text|search)$/.test(typeOf(page, at)) && Boolean(page.attribute(at, 'name')) && !isDisabled(page, at);
}

function usualSearch(page: Tokens, url: string): Search {
  const tokens = viewsOf(page);
  const searches = new Map<number, Search>();
  for (const form of formsIn(page)) {
    // Filling in a form to log in, subscribe or send a message would do more than search.
    if (form.controls.some((at) => /^(?:password|email|file|textarea)$/.test(typeOf(page, at)))) continue;
    for (const field of form.controls) {
      const isMail = /mail/i.test(page.attribute(field, 'name') ?? '');
      if (takesTerm(page, field) && !isMail && !page.isHidden(field)) searches.set(field, { form, field });
    }
  }
  const marked = (source: string) =>
    positionsOf(parseExpression(source), tokens).flatMap((at) => searches.get(at) ?? []);
  for (const source of USUAL_FIELDS) {
    const [search] = marked(source);
    if (search) return search;
  }
  const others = marked(ANY_FIELD);
  const search =
    others.find(({ form }) => speaksOfSearch(page, form)) ?? others.find(({ form }) => !usesPost(page, form));
  if (search) return search;
  const wayOut =
    "Start from a page that has one, or mark its field with an expression such as '.* <{input[name=q]}> .*'.";
  throw new PipelineError('no-form', `${url} has no form that looks like a search. ${wayOut}`, { option: 'form' });
}

function speaksOfSearch(page: Tokens, form: Form): boolean {
  const labels = [form.at, ...form.controls].flatMap((at) => page.attributes(at).map(({ value }) => value));
  for (let at = form.at; at < page.ends[form.at]; at++) labels.push(page.text(at));
  return labels.some((label) => SEARCH_WORD.test(label));
}

/** An expression may have been made from pages with their text or without it. */
function markedSearch(page: Tokens, expression: Expression, url: string): Search {
  const all = viewsOf(page);
  const marks = [all, all.filter(({ name }) => name !== TEXT)]
    .map((tokens) => positionsOf(expression, tokens).map((position) => tokens[position].at))
    .find((positions) => positions.length > 0);
  const check = 'See what it marks with `ternary expr match`.';
  if (!marks)
    throw new PipelineError('no-form', `The expression for the form marks nothing in ${url}. ${check}`, {
      option: 'form',
    });
  const forms = formsIn(page);
  for (const mark of marks) {
    const form = forms.find(({ at, controls }) => at === mark || controls.includes(mark));
    const isField =
      page.name(mark) !== 'form' &&
      page.attribute(mark, 'name') &&
      !/^(?:submit|image|button|reset)$/.test(typeOf(page, mark));
    const field = isField ? mark : form?.controls.find((at) => takesTerm(page, at));
    if (form && field !== undefined) return { form, field };
  }
  const cause = `The expression marks <${page.name(marks[0]) || 'text'}> in ${url}, which is neither a named field of a form nor a form with one`;
  throw new PipelineError('no-form', `${cause}. ${check}`, { option: 'form' });
}

/** A button may override the form's own attribute. */
function settingOf(page: Tokens, form: Form, name: 'action' | 'method'): string {
  const submitter = submitterOf(page, form);
  return (
    (submitter === undefined ? undefined : page.attribute(submitter, `form${name}`)) ??
    page.attribute(form.at, name) ??
    ''
  );
}

function usesPost(page: Tokens, form: Form): boolean {
  return settingOf(page, form, 'method').toLowerCase() === 'post';
}

function actionOf(page: Tokens, form: Form, url: string): URL {
  const written = settingOf(page, form, 'action').trim() || url;
  const base = baseUrl(page, url);
  const action = URL.canParse(written, base) ? new URL(written, base) : undefined;
  if (action && /^https?:$/.test(action.protocol))
    return Object.assign(action, { hash: '', username: '', password: '' });
  const wayOut = 'Search once in a browser, and start from the address of the results.';
  throw new PipelineError('no-form', `The search form of ${url} is sent by a script. ${wayOut}`);
}

function filledIn(page: Tokens, { url }: FetchedPage, { form, field }: Search, term: string) {
  const name = page.attribute(field, 'name') ?? '';
  const own = { at: field, name, value: term };
  const isReplaced = (at: number) =>
    at === field || (typeOf(page, at) === 'radio' && page.attribute(at, 'name') === name);
  const entries = [...entriesOf(page, form).filter(({ at }) => !isReplaced(at)), own].sort((a, b) => a.at - b.at);
  const encoding = encodingOf(page, form);
  const action = actionOf(page, form, url);
  const lasting = action.href.replace(/;jsessionid=[^/?]*/i, '');
  const data = serialize(entries, encoding);
  if (usesPost(page, form)) {
    return { url: action.href, form: data, source: `${lasting}#${serialize([own], 'utf-8')}`, field: name };
  }
  const steady = entries.filter(
    (entry) => typeOf(page, entry.at) !== 'hidden' || entry === own || !TOKEN_NAME.test(entry.name),
  );
  const withQuery = (address: string, query: string) => `${address.split('?', 1)[0]}?${query}`;
  return { url: withQuery(action.href, data), source: withQuery(lasting, serialize(steady, encoding)), field: name };
}
