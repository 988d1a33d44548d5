// What a scrape with stored wrappers says about them: repairs, drift, shifts, and pages that it could not read.
import type { Scrape, TableReport } from '@ternary/pipeline';
import { findingsOf } from '@ternary/pipeline/internal';
import { drawRepair } from './repair-summary.js';

export function drawRepairs(reports: readonly TableReport[], width: number): string[] {
  return reports.flatMap(({ table, mending }) => {
    if (!mending) return [];
    if ('failure' in mending) return [`warning: ${table.name} could not be repaired. ${mending.failure}`, ''];
    const unplaced = mending.fields.flatMap(({ name, placedBy }) => (placedBy ? [] : [name])).join(', ');
    return [
      `Repaired the wrapper of ${table.name}:`,
      ...drawRepair(mending.fields, width - 2).map((line) => `  ${line}`),
      ...(unplaced
        ? [`  To get ${unplaced} back, teach the table with --examples, or start afresh with --relearn.`]
        : []),
      '',
    ];
  });
}

/** Empty if all is well. The summary has a place of its own for the page limit, and for a repair that failed. */
export function drawFindings(scraped: Scrape): string[] {
  return findingsOf(scraped)
    .filter(({ code }) => code !== 'page-limit' && code !== 'not-repaired')
    .map(({ code, message }) => `${code === 'shifted' ? code : 'warning'}: ${message}`);
}
