import { openFieldsOf } from '@ternary/wrapper';
import type { Mending } from '../placement/mend.js';
import type { Scrape, Table } from '../scrape.js';
import type { Notice } from './schemas.js';

const pages = (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'page' : 'pages'}`;

/** Why the known pages that a run could not read are missing: the commonest failure that is no plain "not found". */
function unreadNotice({ unread, misses }: Pick<Scrape, 'unread' | 'misses'>): Notice[] {
  if (unread === 0) return [];
  const cause = misses.find(({ type, reason }) => type !== 'skipped' && reason !== 'not-found');
  const start = `Of the known pages, ${unread.toLocaleString('en')} could not be read. Their rows are kept as they were.`;
  const message = cause ? `${start} ${cause.message}` : start;
  return [{ code: 'unread-pages', message, source: cause?.source, option: cause?.option }];
}

/** Said in the run that repairs a table, and in no later one. */
function repairNotices(
  { name: table, wrapper }: Table,
  { fields, warnings }: Extract<Mending, { fields: unknown }>,
): Notice[] {
  const names = fields.flatMap(({ name, unplaced }) =>
    unplaced === 'gone' && openFieldsOf(wrapper).unplaced.includes(name) ? name : [],
  );
  const gone = names.filter((name) => !names.some((outer) => name.startsWith(`${outer}.`)));
  const message = `The pages of ${table} no longer have ${gone.join(', ')}. Retire what is gone for good, or teach it again.`;
  return [...(gone.length > 0 ? [{ code: 'fields-gone', message }] : []), ...warnings];
}

/** What nobody who relies on a scrape's tables may miss. */
export function findingsOf(scraped: Scrape): Notice[] {
  const findings = unreadNotice(scraped);
  if (scraped.unfit > 0 && !scraped.reports.some(({ needsRepair }) => needsRepair)) {
    const message = `The tables no longer fit ${pages(scraped.unfit)} that had a row, which is kept as it was. Teach such a page, or learn the site again.`;
    findings.push({ code: 'unfit-pages', message });
  }
  for (const { table, shifts, needsRepair, ailing, mending, doubts, returned } of scraped.reports) {
    findings.push(...doubts);
    if (mending && 'failure' in mending)
      findings.push({ code: 'not-repaired', message: `${table.name}: ${mending.failure}` });
    if (mending && 'fields' in mending) findings.push(...repairNotices(table, mending));
    if (needsRepair) {
      const message = `The wrapper of ${table.name} no longer fits ${pages(ailing)}.`;
      findings.push({ code: 'needs-repair', message, option: mending ? undefined : 'repair' });
    }
    if (returned.length > 0) {
      const message = `The pages of ${table.name} have ${returned.join(', ')} again. That stays empty until the table is repaired.`;
      findings.push({ code: 'fields-back', message, option: 'repair' });
    }
    for (const { field, message } of shifts)
      findings.push({ code: 'shifted', message: `${table.name}.${field}: ${message}`, field });
  }
  for (const { table, ...shortfall } of scraped.partial) findings.push(shortfall);
  return findings;
}
