// Documents that are about one thing: a page, and the rows of lists that repeat it.

const SEVERAL = -1;

type EachSubject = (visit: (document: number, subject: string) => void) => Promise<void>;

export class Repeats {
  readonly #rows: Uint8Array;
  /** For each document, the one that stands for its thing. */
  readonly leaders: Int32Array;

  private constructor(rows: Uint8Array) {
    this.#rows = rows;
    this.leaders = new Int32Array(rows.length).map((_, document) => document);
  }

  /** A row goes with the one page that shares a subject with it, or else with the rows whose first subject is its own. */
  static async among(rows: Uint8Array, eachSubject: EachSubject): Promise<Repeats> {
    const repeats = new Repeats(rows);
    const { leaders } = repeats;
    const [pages, firstRows] = [new Map<string, number>(), new Map<string, number>()];
    await eachSubject((document, subject) => {
      if (!rows[document]) pages.set(subject, (pages.get(subject) ?? document) === document ? document : SEVERAL);
    });
    let previous = -1;
    await eachSubject((document, subject) => {
      if (!rows[document]) return;
      if (document !== previous) {
        previous = document;
        leaders[document] = firstRows.get(subject) ?? document;
        firstRows.set(subject, leaders[document]);
      }
      const page = pages.get(subject) ?? SEVERAL;
      if (page !== SEVERAL && rows[leaders[document]]) leaders[document] = page;
    });
    return repeats;
  }

  /** One of these for each thing: the first in this order, or with `prefersPage` its page if that is among them. */
  oneEach(documents: Int32Array, order: (one: number, other: number) => number, prefersPage: boolean): Int32Array {
    const [rows, leaders] = [this.#rows, this.leaders];
    const best = new Int32Array(leaders.length).fill(-1);
    for (const document of documents) {
      const rival = best[leaders[document]];
      if (rival < 0 || ((prefersPage && rows[document] - rows[rival]) || order(document, rival)) < 0)
        best[leaders[document]] = document;
    }
    return documents.filter((document) => best[leaders[document]] === document);
  }
}
