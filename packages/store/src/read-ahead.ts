// A pass asks for one page after another, and on a server each would wait for a round trip.
import { type Edition, pageById, pagesById, type StoredPage, type UnreadPage } from './pages.js';
import type { Db } from './schema.js';

/** The most that is read at once. The bytes are those of unpacked pages as large as the last. */
const AHEAD = { pages: 32, bytes: 4 * 2 ** 20 };

/** Reads as far ahead as its caller has kept to the expected order, so a pass that skips most pages wastes little. */
export class ReadAhead {
  readonly #db: Db;
  readonly #which: Edition;
  #expected: readonly number[] = [];
  #held = new Map<number, () => StoredPage>();
  /** The position in `#expected` after the last page given, and how many in a row led up to it. */
  #next = 0;
  #streak = 0;
  #lastBytes = 0;

  constructor(db: Db, which: Edition) {
    this.#db = db;
    this.#which = which;
  }

  /** The pages that may be asked for next, in order. They must not change until the next call. */
  expect(ids: readonly number[]): void {
    [this.#expected, this.#held, this.#next] = [ids, new Map(), 0];
  }

  unread(id: number, digest: string): UnreadPage {
    return { key: { id, edition: this.#which, digest }, read: () => this.page(id) };
  }

  async page(id: number): Promise<StoredPage> {
    const [expected, at] = [this.#expected, this.#expected.indexOf(id, this.#next)];
    if (at < 0) return pageById(this.#db, id, this.#which);
    this.#streak = at === this.#next ? this.#streak + 1 : 1;
    this.#next = at + 1;
    let held = this.#held;
    if (!held.has(id)) {
      const count = Math.min(this.#streak, AHEAD.pages, Math.ceil(AHEAD.bytes / (this.#lastBytes + 1)));
      held = await pagesById(this.#db, expected.slice(at, at + count), this.#which);
      if (this.#expected === expected) this.#held = held;
    }
    const page = held.get(id)?.() ?? (await pageById(this.#db, id, this.#which));
    this.#lastBytes = page.content.length;
    return page;
  }
}
