// Tools for single pages. A wrapper is tens of kilobytes, so an agent is given a name for it instead.
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { type InputOf, OPERATIONS } from '@ternary/pipeline/internal';
import { z } from 'zod';
import type { Wrapper } from '../api/types.js';
import { notFound } from '../refusal.js';
import type { Calls } from './calls.js';

/** The oldest is forgotten first. */
const MAX_WRAPPERS = 200;

export function addPageTools(server: McpServer, calls: Calls): void {
  const { processes } = calls;
  const learnt = new Map<string, Wrapper>();
  let count = 0;

  async function wrapperFor(given: string | object): Promise<Wrapper> {
    if (typeof given !== 'string') return given as Wrapper;
    const [, site, table] = /^(\d{1,9})\/(.+)$/.exec(given) ?? [];
    const wrapper = table
      ? await processes.run('work', 'getWrapper', { site: Number(site), table })
      : learnt.get(given);
    if (!wrapper) throw notFound(`There is no wrapper ${given}. Give what learn gave, or a table such as 1/products.`);
    return wrapper;
  }

  /** The name that `learn` gave stands for its wrapper here too. */
  function schemaFor(given: InputOf<'learn'>['schema']): typeof given {
    const wrapper = typeof given === 'string' && learnt.get(given);
    return wrapper ? { ...wrapper } : given;
  }

  server.registerTool(
    'learn',
    {
      title: 'Learn a wrapper',
      description:
        'Learns how to extract from pages of one kind. Give two or more such pages, or one page with a list on it, or ' +
        'any pages with `fields` such as ["title", "price"] or a `schema`, or one page with `examples` such as {"title": "Kettle", "price": "€49"} to choose the fields. Gives a name for ' +
        '`extract`, which lasts as long as this connection.',
      inputSchema: {
        ...OPERATIONS.learn.input.omit({ addTo: true }).shape,
        includeWrapper: z.boolean().optional().describe('Also give the wrapper file, to save. It is long.'),
      },
      annotations: { readOnlyHint: true, openWorldHint: true },
    },
    ({ includeWrapper, ...request }, { signal }) =>
      calls.answer(async () => {
        const { wrapper, ...rest } = await processes.run(
          'work',
          'learn',
          { ...request, schema: schemaFor(request.schema) },
          { signal },
        );
        const name = `wrapper-${++count}`;
        learnt.set(name, wrapper).delete(`wrapper-${count - MAX_WRAPPERS}`);
        return { wrapper: name, ...rest, ...(includeWrapper && { wrapperFile: wrapper }) };
      }),
  );

  server.registerTool(
    'extract',
    {
      title: 'Extract from pages',
      description:
        "Applies a wrapper, and gives each page's data with a confidence for each field. A status of `drifted` says " +
        'that the design has changed or a field is in doubt, and `unmatched` that the page is of another kind. With `fields` or a `schema` ' +
        'in place of a wrapper, it reads pages of any sites: `article` gives the title, author, date, text and Markdown of any page.',
      inputSchema: {
        ...OPERATIONS.extract.input.shape,
        wrapper: z
          .union([z.string(), z.record(z.string(), z.unknown())])
          .optional()
          .describe('The name that learn gave; or SITE/TABLE of a scrape, such as 1/products; or a wrapper file.'),
      },
      annotations: { readOnlyHint: true, openWorldHint: true },
    },
    (request, { signal }) =>
      calls.answer(async () =>
        processes.run(
          'work',
          'extract',
          {
            ...request,
            schema: schemaFor(request.schema),
            wrapper: request.wrapper === undefined ? undefined : await wrapperFor(request.wrapper),
          },
          { signal },
        ),
      ),
  );
}
