// Tools for single pages. A wrapper is many kilobytes, so an agent is given a name for it instead.
import { type InputOf, OPERATIONS } from '@ternary/pipeline/internal';
import * as z from 'zod';
import type { Wrapper } from '../api/types.js';
import { notFound } from '../refusal.js';
import { shortenedAlike, sizeOf } from './shorten.js';
import { keyIn, type TableNames } from './table-names.js';
import { FETCHES, type Tools } from './tools.js';

/** The oldest is forgotten first. */
const MAX_WRAPPERS = 200;
/** The least room of a page in a preview. */
const PREVIEW_BYTES = 1000;

const PAGES = 'Up to 100 pages, each as {"url": …} or {"content": …}.';

export function addPageTools(tools: Tools, names: TableNames): void {
  const { processes } = tools;
  const { learn, extract, readMarkdown } = OPERATIONS;
  const learnt = new Map<string, Wrapper>();
  let count = 0;

  async function wrapperFor(given: string | object): Promise<Wrapper> {
    if (typeof given !== 'string') return given as Wrapper;
    const wrapper = keyIn(given)
      ? await processes.run('work', 'getWrapper', await names.keyOf({ table: given }))
      : learnt.get(given);
    if (!wrapper) throw notFound(`There is no wrapper ${given}. Give what learn gave, or a table such as 1/products.`);
    return wrapper;
  }

  /** The name that `learn` gave stands for its wrapper here too. */
  function schemaFor(given: InputOf<'learn'>['schema']): typeof given {
    const wrapper = typeof given === 'string' && learnt.get(given);
    return wrapper ? { ...wrapper } : given;
  }

  tools.add('read', {
    title: 'Read a page as Markdown',
    description:
      "Gives a page's main content as `markdown`, without menus, footers and adverts, with its title, author and date. " +
      'Give a `url` to fetch, or the `content`. With a `table` or a `site`, the url is that of a stored page, and ' +
      'nothing is fetched. A long page ends with a mark, from which `more` goes on.',
    annotations: FETCHES,
    input: {
      ...readMarkdown.input.shape,
      table: z.string().optional().describe('In place of site: a table of that site, such as 1/products.'),
    },
    async run({ table, ...request }, { signal }) {
      const site = await names.siteIn({ site: request.site, table });
      return processes.run('work', 'readMarkdown', { ...request, site }, { signal });
    },
  });

  tools.add('learn', {
    title: 'Learn a wrapper',
    description:
      'Learns how to extract from pages of one kind, and stores nothing. Give two or more such pages, or one page with ' +
      'a list on it. To choose the fields, give `fields` such as ["title", "price"], a `schema`, `selectors`, or a page ' +
      'with `examples` such as {"title": "Kettle", "price": "€49"}. Gives the fields, a `preview` of three pages, and ' +
      'as `wrapper` a name for `extract`, which lasts as long as this connection.',
    annotations: FETCHES,
    input: {
      ...learn.input.omit({ addTo: true }).shape,
      pages: learn.input.shape.pages.describe(PAGES),
      includeWrapper: z.boolean().optional().describe('Also give the whole wrapper file, to save. It is long.'),
    },
    wantsWhole: ({ includeWrapper = false }) => includeWrapper,
    async run({ includeWrapper, schema, ...request }, { signal, room, keep }) {
      const asked = { ...request, schema: schemaFor(schema) };
      const { wrapper, preview: whole, ...rest } = await processes.run('work', 'learn', asked, { signal });
      const name = `wrapper-${++count}`;
      learnt.set(name, wrapper).delete(`wrapper-${count - MAX_WRAPPERS}`);
      const preview = shortenedAlike(
        whole,
        room - sizeOf({ wrapper: name, ...rest, preview: [0, 0, 0] }),
        keep,
        PREVIEW_BYTES,
      );
      return { wrapper: name, ...rest, preview, ...(includeWrapper && { wrapperFile: wrapper }) };
    },
  });

  tools.add('extract', {
    title: 'Extract from pages',
    description:
      'Gives one result for each page, with its `data` and a confidence for each field, and stores nothing. Give a ' +
      '`wrapper` for pages of its kind; or, for pages of any sites, `fields` such as ["title", "price"] or a `schema` ' +
      'such as "product". A status of `drifted` says that the design has changed or a field is in doubt, and ' +
      '`unmatched` that the page is of another kind or could not be read; the `warnings` say which.',
    annotations: FETCHES,
    input: {
      ...extract.input.shape,
      pages: extract.input.shape.pages.describe(PAGES),
      wrapper: z
        .union([z.string(), z.record(z.string(), z.unknown())])
        .optional()
        .describe('The name that learn gave; or a table such as 1/products; or a wrapper file.'),
    },
    async run({ schema, wrapper, ...request }, { signal }) {
      const by = { schema: schemaFor(schema), wrapper: wrapper === undefined ? undefined : await wrapperFor(wrapper) };
      return processes.run('work', 'extract', { ...request, ...by }, { signal });
    },
  });
}
