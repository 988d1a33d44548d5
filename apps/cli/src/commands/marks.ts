import { applyWrapper, type ChangedRows } from '@ternary/pipeline';
import {
  changeBy,
  type ListedMark,
  marksOf,
  pageLimitsOf,
  pagesNamed,
  specOf,
  type Teaching,
  tableNamed,
} from '@ternary/pipeline/internal';
import type { Site, StoredTable } from '@ternary/store';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { siteCalled, withSite, withStore } from '../input/database.js';
import { readExamples } from '../input/examples.js';
import { print } from '../output/print.js';
import { about, count, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { safeJson, safeLine } from '../terminal/safe-text.js';
import { drawTable } from '../terminal/table.js';

interface TeachFlags extends DbFlags {
  examples?: string;
  exclude?: string[];
  strict?: boolean;
}

interface MarksFlags extends DbFlags {
  table?: string;
  remove?: string[];
  field?: string;
  format?: 'text' | 'jsonl';
}

const STATES: Readonly<Record<ListedMark['state'], string>> = {
  followed: '',
  unfollowed: 'unfollowed',
  outdated: 'outdated',
};

const limitsOf = async (site: Site) => pageLimitsOf(await specOf(site), {});

async function save(site: Site, table: StoredTable, teaching: Teaching, strict = false) {
  const limits = await limitsOf(site);
  const { change, warnings } = await changeBy(site, table, teaching, limits);
  tellWarnings(warnings.map((warning) => about(warning.source, worded(warning))));
  if (strict && warnings.length > 0)
    throw new CliError('failed', `Nothing was saved, because of --strict and ${count(warnings.length, 'warning')}.`);
  if (teaching.examples && !change.marked?.length)
    throw new CliError('failed', 'Nothing was taught: no example was found on its page.');
  return applyWrapper(site, change, { ...limits, onProgress: showProgress });
}

function effectOf(rows: ChangedRows): string {
  const effects = (['filled', 'changed', 'emptied'] as const).filter((effect) => rows[effect] > 0);
  return effects.map((effect) => `${count(rows[effect], 'row')} ${effect}`).join(', ') || 'no row changed';
}

export function runTeach(argument: string, name: string, pages: string[], flags: TeachFlags): Promise<void> {
  const { exclude } = flags;
  if (pages.length === 0 && !flags.examples && !exclude)
    throw new CliError('usage', 'Give --examples, --exclude, or the pages to put in the table.');
  return withStore(flags.db, false, async (store) => {
    const site = await siteCalled(store, argument);
    const table = tableNamed(await site.tables(), name);
    const { maxBytes: maxPageSize } = await limitsOf(site);
    const examples = flags.examples
      ? await readExamples(flags.examples, { maxPageSize }, table.wrapper.fields)
      : undefined;
    for (const rows of await save(site, table, { examples, pages, exclude }, flags.strict))
      tell(`Taught ${name} ${rows.field}: ${effectOf(rows)}.`);
    if (pages.length > 0) tell(`Put ${count(pages.length, 'page')} in ${name}.`);
    if (exclude) tell(`Keeping ${count(exclude.length, 'page')} out of ${name}.`);
  });
}

function rowOf({
  table,
  source,
  field,
  isExcluded,
  value,
  state,
  version,
  file,
}: ListedMark & { table: string }): string[] {
  const said =
    field === null
      ? `(${isExcluded ? 'kept out of' : 'put in'} the table)`
      : value === null
        ? '(not on the page)'
        : typeof value === 'string'
          ? value
          : JSON.stringify(value);
  return [table, source, field ?? '', said, file ?? `version ${version}`, STATES[state]].map(safeLine);
}

export function runMarks(argument: string | undefined, flags: MarksFlags): Promise<void> {
  const { remove, field, format = process.stdout.isTTY ? 'text' : 'jsonl' } = flags;
  return withSite(argument, flags, async (site) => {
    const all = await site.tables();
    const tables = flags.table === undefined ? all : [tableNamed(all, flags.table)];
    const marks: (ListedMark & { table: string })[] = [];
    for (const table of tables)
      for (const mark of await marksOf(site, table, await limitsOf(site)))
        if (field === undefined || mark.field === field) marks.push({ table: table.name, ...mark });

    if (remove) {
      const ids = await pagesNamed(site, remove);
      const unmarked = remove.find((_, nth) => !marks.some(({ page }) => page === ids[nth]));
      if (unmarked)
        throw new CliError(
          'failed',
          `${unmarked} has no mark${field ? ` of "${field}"` : ''}. Leave out --remove to list them.`,
        );
      for (const table of tables) {
        const own = marks.filter((mark) => mark.table === table.name && ids.includes(mark.page));
        if (own.length === 0) continue;
        await save(site, table, { remove: own.map(({ page }) => ({ page, field })) });
        tell(
          `Removed ${count(own.length, 'mark')} from ${table.name}. Its rules stay until it is taught or learnt again.`,
        );
      }
    } else if (marks.length === 0) tell('There are no marks. Teach a table with --examples, or in the studio.');
    else if (format === 'jsonl') for (const mark of marks) await print(`${safeJson(mark)}\n`);
    else {
      const columns = ['table', 'page', 'field', 'value', 'from', 'note'];
      await print(`${drawTable({ columns, rows: marks.map(rowOf) }, widthOf(process.stdout)).join('\n')}\n`);
    }
  });
}
