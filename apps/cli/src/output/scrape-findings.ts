// What a scrape with stored wrappers says about them: repairs, drift, shifts, and pages that it could not read.
import type { Scrape, TableReport } from '@ternary/pipeline';
import { findingsOf } from '@ternary/pipeline/internal';
import { about } from '../terminal/messages.js';
import { adviceOnTable, drawRepair } from './repair-summary.js';

/** `target` are the arguments by which another command finds the site. */
export function drawRepairs(reports: readonly TableReport[], width: number, target: readonly string[]): string[] {
  return reports.flatMap(({ table, mending }) => {
    if (!mending) return [];
    if ('failure' in mending) return [`warning: ${table.name} could not be repaired. ${mending.failure}`, ''];
    const command = ['repair', ...target, '--table', table.name];
    const advice = adviceOnTable(mending.fields, table.wrapper, command);
    return [
      `Repaired the wrapper of ${table.name}:`,
      ...drawRepair(mending.fields, width - 2).map((line) => `  ${line}`),
      ...advice.flatMap((text) => text.split('\n').map((line) => `  ${line}`)),
      '',
    ];
  });
}

/** Empty if all is well. The summary has a place of its own for partial tables, a repair that failed and a schema's fields. */
export function drawFindings(scraped: Scrape): string[] {
  return findingsOf({ ...scraped, partial: [] })
    .filter(({ code }) => !/^(not-repaired|field-not-found|field-guessed|incidental-fields)$/.test(code))
    .map(
      ({ code, message, source }) =>
        `${code === 'shifted' ? code : 'warning'}: ${code === 'unread-pages' ? message : about(source, message)}`,
    );
}
