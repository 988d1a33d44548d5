import { pageById, type StoredPage, samplesOf } from './pages.js';
import type { Db, RunKey } from './schema.js';
import type { StoredTable } from './tables.js';

/** What it takes to extract a run's pages. Any process may read this, whichever has the run. */
export class RunView {
  readonly info: RunKey;
  readonly #db: Db;

  /** @internal */
  constructor(db: Db, run: RunKey) {
    this.#db = db;
    this.info = run;
  }

  page(id: number): Promise<StoredPage> {
    return pageById(this.#db, id);
  }

  /** The pages that a table was learnt from, and whether this run has seen each. */
  samplesOf(table: StoredTable): Promise<{ id: number; isSeen: boolean }[]> {
    return samplesOf(this.#db, this.info, table.id);
  }
}
