// Tools for one stored table.
import { OPERATIONS } from '@ternary/pipeline/internal';
import type { PageRecord } from '../api/types.js';
import { nameOf, type TableKey, type TableNames, tableInput } from './table-names.js';
import { CHANGES, READS, type Tools } from './tools.js';

export const brief = ({ page, confidence, ...record }: PageRecord): object => record;

export function addTableTools(tools: Tools, names: TableNames): void {
  const { processes } = tools;
  const { listRecords, teachNow, listMarks, repairNow } = OPERATIONS;
  const { offset, limit, ...recordOptions } = listRecords.input.shape;

  /** The answer of some work on the table that a request names. */
  async function about<Request extends { table: string; site?: number | string }>(
    request: Request,
    work: (request: Request & TableKey) => Promise<object>,
  ): Promise<object> {
    const key = await names.keyOf(request);
    return { table: nameOf(key), ...(await work({ ...request, ...key })) };
  }

  tools.add('records', {
    title: "Read a table's records",
    description:
      'Gives the records of a table that `scrape` made, one for each page, in the order of their addresses. Where its ' +
      'rows are the items of a list, `flat` gives one record for each item, and so do `fields` that name its columns. Choose ' +
      '`fields` to get more records in an answer. Each has its `source`, `data`, `warnings` and `status`: `ok`; ' +
      '`drifted` if a value is in doubt; or `stale` if it is kept from an earlier scrape, and was last seen at ' +
      '`lastSeen`. A table such as 1/unmatched has the pages of site 1 that fit no other.',
    annotations: READS,
    paged: ['records', 20],
    input: { ...recordOptions, ...tableInput },
    run: (asked, { signal }) =>
      about(asked, async (request) => {
        const { records, ...rest } = await processes.run('work', 'listRecords', request, { signal });
        return { ...rest, records: records.map(brief) };
      }),
  });

  tools.add('teach', {
    title: 'Teach a table',
    description:
      'Adds or corrects fields of a table from `examples` on its stored pages, unmatched ones too, as in {"kettle.html": ' +
      '{"price": "€49.00"}}. It also puts `pages` in the table, keeps those in `exclude` out, and forgets the marks in ' +
      '`remove`. The table keeps all that it is taught, and its records are extracted again. Gives its new `version`, its ' +
      'fields, and in `rows` how many values of each taught field were filled, changed or emptied.',
    annotations: CHANGES,
    input: { ...teachNow.input.shape, ...tableInput },
    run: (asked, { signal, onReport }) =>
      about(asked, (request) => processes.run('job', 'teachNow', request, { signal, onReport })),
  });

  tools.add('marks', {
    title: 'List what a table was taught',
    description:
      'Lists what a table has been taught: each page, field and value. Its `state` is `followed`; `unfollowed` if the ' +
      'rules give something else; or `outdated` if the site has changed the value since. `teach` can remove a mark.',
    annotations: READS,
    input: { ...listMarks.input.shape, ...tableInput },
    run: (asked, { signal }) => about(asked, (request) => processes.run('work', 'listMarks', request, { signal })),
  });

  tools.add('repair', {
    title: 'Repair a table after a redesign',
    description:
      'Finds the fields of a table again after its site has changed its design. With only a `table`, it shows how each ' +
      'field would be placed, with old values beside new, and saves nothing. `accept` saves that. A field placed by ' +
      '`likeness` stays in doubt until `confirm` names it; one that is `gone` can be named in `retire`. Those two also ' +
      'work alone, on a table that is repaired already.',
    annotations: CHANGES,
    input: { ...repairNow.input.shape, ...tableInput },
    run: (asked, { signal, onReport }) =>
      about(asked, (request) => processes.run('job', 'repairNow', request, { signal, onReport })),
  });
}
