// What a scrape with stored or given wrappers says about them: changes, drift, shifts and repairs.
import type { Placement, Scrape, TableReport } from '@ternary/pipeline';
import { ShiftDetector } from '@ternary/wrapper';
import { count } from '../terminal/messages.js';
import { drawRepair } from './repair-summary.js';

export class Freshness {
  readonly #reports: readonly TableReport[];
  /** A wrapper has nothing to shift from on the very records that it gave before. */
  readonly #detectors: Map<string, ShiftDetector>;

  constructor({ reports }: Scrape) {
    this.#reports = reports;
    const watched = reports.filter(({ isStored, changed }) => isStored && changed > 0);
    this.#detectors = new Map(watched.map(({ table }) => [table.name, new ShiftDetector(table.wrapper)]));
  }

  /** Results must pass here before they are typed. */
  add({ table, result }: Placement): void {
    if (table) this.#detectors.get(table.name)?.add(result);
  }

  /** Whether a table needs a repair that has not been tried. */
  get wantsRepair(): boolean {
    return this.#reports.some(({ needsRepair, mending }) => needsRepair && !mending);
  }

  /** Whether a record differs from that of an earlier scrape. */
  get hasChanges(): boolean {
    return this.#detectors.size > 0;
  }

  drawRepairs(width: number): string[] {
    return this.#reports.flatMap(({ table, mending }) => {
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

  /** Empty if all is well. */
  drawDrift(): string[] {
    const ailing = this.#reports.flatMap(({ table, needsRepair, ailing }) =>
      needsRepair ? [`warning: The wrapper of ${table.name} no longer fits ${count(ailing, 'page')}.`] : [],
    );
    const shifts = [...this.#detectors].flatMap(([name, detector]) =>
      detector.shifts().map(({ field, message }) => `shifted: ${name}.${field}: ${message}`),
    );
    return [...ailing, ...shifts];
  }
}
