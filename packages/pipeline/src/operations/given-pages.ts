// Learning, extracting and repairing on pages that come with the request. Nothing is stored.
import { typeTable, untypedTable } from '@ternary/export';
import {
  type Examples,
  extract as extractFrom,
  type Repair,
  type Result,
  type Wrapper,
  wrapperForGivenPages,
} from '@ternary/wrapper';
import * as z from 'zod';
import type { Arrival } from '../arrival.js';
import { PipelineError } from '../errors.js';
import { extractPages } from '../extract-pages.js';
import type { Extraction } from '../extractor.js';
import { learnWrapper } from '../learn-wrapper.js';
import { repairWrapper } from '../repair-wrapper.js';
import { openFetcher } from '../spec/fetcher.js';
import { specOptions, webUrl } from '../spec/spec.js';
import { fetchOnePage } from '../web.js';
import { type Asked, asked, schemaAsked } from './asked.js';
import type { Context } from './context.js';
import { OperationError } from './errors.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';

/** Enough to see what the fields are. */
const PREVIEWED_PAGES = 3;
/** They are fetched one after another, and held in memory together. */
const MAX_GIVEN_PAGES = 100;

type Given = { pages: { content?: string; url?: string; source?: string; examples?: Examples }[] };
type Applied = Given & { wrapper: Wrapper };
type Warned = { warnings: readonly is.Notice[] };
type Learnt = Warned & { wrapper: Wrapper; fields: readonly is.FieldShape[]; preview: readonly Result[] };

const page = z
  .strictObject({
    content: z.string().optional().describe('HTML or XML.'),
    url: webUrl.optional().describe('Fetched if there is no content. Links are resolved against it.'),
    source: z.string().max(8192).optional().describe('A name for the page in results.'),
    examples: is.examples
      .optional()
      .describe('What the data should be for this page. `css:h1` stands for what that selector finds.'),
  })
  .refine(({ content, url }) => content !== undefined || url !== undefined, 'Give a page its content or its url');

const pages = z.array(page).min(1).max(MAX_GIVEN_PAGES);
const warnings = is.list(is.notice);

/** One after another, so that a request cannot flood a site. */
async function arrivalsOf(given: Given['pages'], { settings }: Context): Promise<Arrival[]> {
  const urls = given.flatMap(({ content, url }) => (content === undefined && url ? url : []));
  const fetcher = await openFetcher({ urls }, settings, () => {});
  try {
    const arrivals: Arrival[] = [];
    for (const [nth, { content, url = '', source, examples }] of given.entries()) {
      const arrival: Arrival =
        content === undefined
          ? await fetchOnePage(url, { fetcher })
          : { type: 'page', page: { content, url: url || undefined, source: url || `pages[${nth}]` } };
      if (arrival.type !== 'page' && arrival.reason === 'private-address')
        throw new OperationError(arrival.reason, arrival.message, arrival.option);
      arrivals.push(
        arrival.type === 'page'
          ? { ...arrival, page: { ...arrival.page, source: source ?? arrival.page.source, examples } }
          : { ...arrival, source: source ?? arrival.source },
      );
    }
    return arrivals;
  } finally {
    await fetcher.close();
  }
}

export const learn: Operation<Given & Asked & { addTo?: Wrapper; allColumns?: boolean; selectors?: Examples }, Learnt> =
  operation({
    summary: 'Learn a wrapper from pages of one kind, by the names of its fields, or from examples',
    input: {
      pages,
      ...asked,
      selectors: is.examples
        .optional()
        .describe(
          'In place of examples, for all the pages: by field, a CSS selector such as `css:h1` or `css:a.next::attr(href)`; in [ ] for a list.',
        ),
      addTo: is.wrapper.optional().describe('Add the examples to this wrapper.'),
      allColumns: specOptions.allColumns,
    },
    output: z.object({ wrapper: is.wrapper, fields: is.fieldShapes, warnings, preview: is.list(is.result) }),
    async run(input, context) {
      const told: is.Notice[] = [];
      const schema = await schemaAsked(input, context);
      const {
        wrapper,
        pages: read,
        doubts,
      } = await learnWrapper(await arrivalsOf(input.pages, context), {
        schema,
        ...context.limits,
        addTo: input.addTo && is.checkedWrapper(input.addTo),
        allColumns: input.allColumns,
        selectors: input.selectors,
        hasExamples: input.pages.some(({ examples }) => examples),
        onWarning: (warning) => told.push(warning),
      }).catch((error) => {
        // An error has no place for warnings, and only they say why the pages were left out.
        if (error.code !== 'no-pages' || told.length === 0) throw error;
        throw new PipelineError('no-pages', `No page is left to learn from. ${told[0].message}`, {
          option: told[0].option,
        });
      });
      const preview = read.slice(0, PREVIEWED_PAGES).map((each) => extractFrom(wrapper, each, context.limits));
      return { wrapper, fields: is.shapesOf(wrapper.fields), warnings: [...told, ...doubts], preview };
    },
  });

type Extracting = Given & Partial<Applied> & is.Typing & Asked & { minConfidence?: number };

export const extract: Operation<Extracting, { results: Result[] }> = operation({
  summary: 'Apply a wrapper, or read each page alone by a schema, and give one result for each page',
  input: {
    wrapper: is.wrapper.optional(),
    ...asked,
    pages,
    ...is.typing,
    minConfidence: specOptions.minConfidence,
  },
  output: z.object({ results: z.array(is.result) }),
  async run({ locale, typed = locale !== undefined, minConfidence, ...input }, context) {
    const schema = await schemaAsked(input, context);
    const wrapper = schema ? wrapperForGivenPages(schema) : input.wrapper && is.checkedWrapper(input.wrapper);
    if (!wrapper || (schema && input.wrapper))
      throw new OperationError('invalid-request', 'Give either a wrapper or a schema.', 'wrapper');
    const [arrivals, extractions] = [await arrivalsOf(input.pages, context), [] as Extraction[]];
    for await (const each of extractPages(wrapper, arrivals, { ...context.limits, minConfidence }))
      extractions.push(each);
    const { type } = typed ? typeTable(wrapper, extractions, locale) : untypedTable(wrapper);
    return { results: extractions.map(({ result, lang }) => type(result, lang)) };
  },
});

export const repair: Operation<Applied, Repair & Warned> = operation({
  summary: 'Relearn a wrapper from pages of a new design',
  description: "A page's `examples` are the values that it had before, if those are known.",
  input: { wrapper: is.wrapper, pages },
  output: z.object({ wrapper: is.wrapper, fields: is.list(is.fieldRepair), warnings }),
  async run(input, context) {
    const told: is.Notice[] = [];
    const options = { ...context.limits, onWarning: (warning: is.Notice) => told.push(warning) };
    const repaired = await repairWrapper(
      is.checkedWrapper(input.wrapper),
      await arrivalsOf(input.pages, context),
      options,
    );
    return { ...repaired, warnings: told };
  },
});
