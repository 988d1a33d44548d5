import type { Schema } from '@ternary/schemas';
import type { TokenizerErrorCode } from '@ternary/tokenizer';
import { pagesOf } from './arguments.js';
import { type AskWarning, ask } from './ask/ask.js';
import { spread } from './collections.js';
import { decided } from './decide.js';
import { attributeRecordsOf } from './discover/attribute-records.js';
import { discoverFields } from './discover/fields.js';
import { WrapperError } from './errors.js';
import { extract } from './extract.js';
import { FORMAT, VERSION, type Wrapper } from './format.js';
import { fortify } from './fortify/fortify.js';
import { templateOf } from './fortify/template.js';
import { layoutAsked } from './json/asked.js';
import { layoutOfJson } from './json/discover.js';
import { areOfOneSite, type Sorted, sortPages } from './main-template.js';
import { NewKeys } from './new-keys.js';
import { Sample } from './rules/sample.js';
import { layoutFor } from './run/familiarity.js';
import { layoutBySchema } from './run/sought.js';
import { isSchemaLayout, schemaSoughtBy, withTemplate } from './schema-layout.js';
import { withEarlierExamples, withPagesNamed } from './teach/earlier.js';
import { extendWrapper } from './teach/extend.js';
import { teach } from './teach/teach.js';
import { abridged } from './view/abridge.js';
import { spreadByAddress } from './view/address.js';
import {
  type Economy,
  type Page,
  type PageInput,
  type PageLimits,
  type ParsedPage,
  parsePage,
  parseTogether,
} from './view/parsed-page.js';
import { assertWrapper } from './wrapper-file.js';

/** More pages than this show little new of a template, and learning holds all of them in memory. */
export const PAGES_SAMPLED = 24;

/** XML with no more texts than a sender and a subject has its data in attributes, if anywhere. */
const MAX_TEXTS_BESIDE_ATTRIBUTES = 3;

/** Learning takes many times a page's size in memory. A page over both of these is not sampled, but is still extracted. */
const OUTSIZE = { length: 2 ** 20, timesMedian: 20 };

/** Learning takes some 300 bytes a token, so this many and one more page at the limit stay well within Node's heap. */
const ECONOMY: Economy = { shorten: abridged, maxTokens: 2_000_000 };

export interface LearnWarning {
  /** Later releases may add codes. */
  readonly code: /** A field's rules have changed, and a page that taught it before was not at hand to check them. Give it too. */
  'unchecked-examples' | AskWarning['code'] | TokenizerErrorCode;
  readonly message: string;
  /** The page that it is about. */
  readonly source?: string;
  /** The field that it is about. */
  readonly field?: string;
  /** The option that would help, such as `maxBytes`. */
  readonly option?: string;
}

export interface LearnOptions extends PageLimits {
  /** Without examples: keep every column, also navigation, boilerplate and duplicates. */
  readonly allColumns?: boolean;
  /** The fields to find by their names. Those that have examples are taught instead. */
  readonly schema?: Schema;
  /** With examples: add them to this wrapper. */
  readonly addTo?: Wrapper;
  readonly onWarning?: (warning: LearnWarning) => void;
}

const isLabelled = (page: Page) => page.examples !== undefined;

function leaveOut(pages: readonly Page[], options: LearnOptions): void {
  const message = 'The page does not fit the template that most pages have, and was left out.';
  for (const { source } of pages) options.onWarning?.({ code: 'other-template', message, source });
}

/** The pages that stand for all, when they have no examples. */
export function sampleOf(pages: readonly Page[]): Page[] {
  return spread(withoutOutsize(pages), PAGES_SAMPLED);
}

function withoutOutsize(pages: readonly Page[]): Page[] {
  const lengths = pages.map(({ content }) => content.length).sort((a, b) => a - b);
  // Of three pages, two are left; of two, both.
  const longest = Math.max(OUTSIZE.length, OUTSIZE.timesMedian * lengths[lengths.length >> 1]);
  return pages.filter(({ content }) => content.length <= longest);
}

/** The wrapper of pages of one template. An `economy` that shortens nothing is the slow twin of the usual one. */
export function discover(
  pages: readonly Page[],
  options: LearnOptions,
  economy: Economy = ECONOMY,
): Wrapper | undefined {
  const sample = parseTogether(sampleOf(pages), options, economy);
  const [parsed, sampled] = [[...sample.keys()], [...sample.values()]];
  if (parsed[0].tokens.isJson) {
    const layout = layoutOfJson(parsed, options.allColumns);
    if (!layout)
      throw new WrapperError('no-fields', 'The JSON has no values. Give an address or a file that has records.');
    const keys = new NewKeys(decided({ format: FORMAT, version: VERSION, ...layout }, parsed), options);
    for (const page of pages) if (!sampled.includes(page)) keys.add(page);
    return keys.wrapper;
  }
  const found = discoverFields(new Sample(parsed.map((page) => page.whole)), options.allColumns ?? false);
  const hasRecords = found.some(({ field }) => field.type === 'records');
  const examples =
    hasRecords || parsed[0].texts.length > MAX_TEXTS_BESIDE_ATTRIBUTES ? undefined : attributeRecordsOf(parsed[0]);
  if (examples) {
    const given = sampled.map((page, nth) => [parsed[nth], nth ? page : { ...page, examples }] as const);
    return decided({ format: FORMAT, version: VERSION, ...teach(new Map(given), () => {}) }, parsed);
  }
  if (!found.length || (parsed.length === 1 && found[0].field.type !== 'records')) return undefined;
  const fields = found.map(({ field }) => field);
  const places = found.flatMap(({ places }) => places.slice(0, 1));
  const layout = { fields: fortify(fields, parsed), template: templateOf(parsed, fields, places) };
  return decided({ format: FORMAT, version: VERSION, ...layout }, parsed);
}

function withoutExamples({ groups: [main, ...rest], doubtful }: Sorted, options: LearnOptions): Wrapper {
  const others = rest.flat();
  let wrapper = discover(main, options);
  // Pages whose surroundings differ may still hold the same list.
  const fits = (page: Page) => {
    const list =
      wrapper &&
      extract({ ...wrapper, fields: wrapper.fields.slice(0, 1), template: { pages: 1, landmarks: [] } }, page, options);
    return Object.values(list?.data ?? {}).some((records) => Array.isArray(records) && records.length > 2);
  };
  const alike = main.length === 1 ? others.filter(fits) : [];
  if (alike.length) wrapper = discover([...main, ...alike], options) ?? wrapper;

  const hasNoTemplate = doubtful && (!wrapper?.template.landmarks.length || main.length + alike.length === 1);
  // Two articles of one site may differ in all but their frame, and were given as being of one kind.
  if ((hasNoTemplate || (!wrapper && others.length > 0)) && areOfOneSite(sampleOf([...main, ...others]), options)) {
    const together = others.length > 0 ? discover([...main, ...others], options) : wrapper;
    if (together) return together;
  }

  if (hasNoTemplate) {
    const message = `No two of the ${main.length + others.length} pages share a template. Give pages of one kind from one site, such as two product pages.`;
    throw new WrapperError('unrelated-pages', message);
  }
  if (!wrapper && main.length === 1) {
    const message =
      'One page with no list of records does not show what is template and what is data. Give two or more pages of its kind, or examples of its values.';
    throw new WrapperError('one-page', message);
  }
  if (!wrapper) {
    const message =
      'The pages do not differ in any text. Give pages about different things. If a script fills them in, save them from a browser.';
    throw new WrapperError('no-fields', message);
  }
  leaveOut(
    others.filter((page) => !alike.includes(page)),
    options,
  );
  return wrapper;
}

function withExamples(all: readonly Page[], { groups }: Sorted, options: LearnOptions): Wrapper {
  const kin = new Set(groups.filter((group) => group.some(isLabelled)).flat());
  const used = all.filter((page) => kin.has(page));
  leaveOut(
    groups.flat().filter((page) => !kin.has(page)),
    options,
  );
  const unlabelled = withoutOutsize(used.filter((page) => !isLabelled(page)));
  const chosen = [...used.filter(isLabelled), ...spreadByAddress(unlabelled, PAGES_SAMPLED, (page) => page)];
  const parsed = parseTogether(chosen, options, ECONOMY);
  const taught = (pages: ReadonlyMap<ParsedPage, Page>) => teach(pages, (warning) => options.onWarning?.(warning));
  const aside = () => sampleOf(groups.flat().filter((page) => !kin.has(page))).map((page) => parsePage(page, options));
  const { addTo, onWarning } = options;
  const wrapper: Wrapper = addTo
    ? extendWrapper(addTo, parsed, taught, aside)
    : { format: FORMAT, version: VERSION, ...taught(parsed) };
  const named = withPagesNamed(wrapper, parsed, addTo, (message) =>
    onWarning?.({ code: 'unchecked-examples', message }),
  );
  return decided(named, [...parsed.keys()], addTo, true);
}

/** The template is that of the pages with examples, or else the one that most pages have. */
function withSchema(schema: Schema, { groups }: Sorted, options: LearnOptions): Wrapper {
  const kin = groups.some((group) => group.some(isLabelled))
    ? groups.filter((group) => group.some(isLabelled))
    : [groups[0]];
  leaveOut(groups.filter((group) => !kin.includes(group)).flat(), options);
  const used = kin.flat();
  const parsed = parseTogether(
    [...used.filter(isLabelled), ...sampleOf(used.filter((page) => !isLabelled(page)))],
    options,
    ECONOMY,
  );
  const warn = (warning: AskWarning) => options.onWarning?.(warning);
  const isKeyed = [...parsed].every(([{ tokens }, page]) => tokens.isJson && !isLabelled(page));
  const askedOf = (flat: Schema) => (isKeyed && layoutAsked([...parsed.keys()], flat)) || ask(parsed, flat, warn);
  const layout = layoutBySchema(schema, askedOf, warn);
  const wrapper = withPagesNamed({ format: FORMAT, version: VERSION, ...layout }, parsed, undefined, () => {});
  return decided(wrapper, [...parsed.keys()]);
}

/** A page that is read alone gets rules for all the fields first, so that to teach it one loses it no other. */
function withRulesFor(wrapper: Wrapper, pages: readonly Page[], { maxBytes, maxDepth }: PageLimits): Wrapper {
  const [schema, limits] = [schemaSoughtBy(wrapper), { maxBytes, maxDepth }];
  let result = wrapper;
  for (const group of schema ? sortPages(pages, limits).groups : []) {
    const isAlone = (page: Page) => isSchemaLayout(layoutFor(result, parsePage(page, limits)).layout);
    const own = group.some(isLabelled) ? group.filter(isAlone) : [];
    if (own.some(isLabelled)) result = withTemplate(result, learn(own, { ...limits, schema }));
  }
  return result;
}

/** Learns the fields that a schema or the pages' examples ask for or, with no examples, those of the template that most pages have. */
export function learn(pages: readonly PageInput[], given: LearnOptions = {}): Wrapper {
  if (given.addTo) assertWrapper(given.addTo);
  const options = { ...given, addTo: given.addTo && withRulesFor(given.addTo, pagesOf(pages), given) };
  const all = options.addTo ? withEarlierExamples(options.addTo, pagesOf(pages), options) : pagesOf(pages);
  const { onWarning } = options;
  const sorted = sortPages(
    all,
    options,
    onWarning && (({ page, ...fault }) => onWarning({ ...fault, source: page.source })),
  );
  if (options.schema && !options.addTo) return withSchema(options.schema, sorted, options);
  if (sorted.groups.flat().some(isLabelled)) return withExamples(all, sorted, options);
  if (options.addTo || all.some(isLabelled)) {
    throw new WrapperError('invalid-examples', 'No readable page has examples. Give at least one with its values.');
  }
  return withoutExamples(sorted, options);
}
