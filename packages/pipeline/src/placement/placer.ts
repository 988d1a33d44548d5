// Decides which of a site's tables a page belongs to.
import { type Fingerprint, templateMatcher } from '@ternary/learner';
import type { StoredPage, StoredTable } from '@ternary/store';
import type { Draft } from '@ternary/store/internal';
import { type ExtractOptions, extract, type Result } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { languageOf } from '../language.js';
import { outlineOf } from '../outline.js';

/** A page is tried with the wrappers of this many of the templates that it is most like. */
const MAX_TRIED = 3;

interface Verdict {
  /** The table that fits best, or null if none does. */
  readonly table: StoredTable | null;
  /** Null if no table was worth trying. */
  readonly result: Result | null;
  /** False if a template that is yet to be learnt might fit better. */
  readonly isFinal: boolean;
}

/** A verdict as it travels, with the table's id for the table. */
export interface Placed extends Omit<Verdict, 'table'> {
  readonly tableId: number | null;
  readonly lang?: string;
}

export interface PageToPlace {
  readonly page: StoredPage;
  /** The table that it has been in. */
  readonly lastTableId: number | null;
  /** What that table's wrapper gives, if learning has just found that out. */
  readonly known?: Result;
  /** The tables that a person keeps it out of. */
  readonly barred?: readonly number[];
}

/** What the tables' pages look like. */
export interface Samples {
  /** For each table. */
  readonly groups: Fingerprint[][];
  /** Tables none of whose sample pages is left, as after a move to other addresses. Nothing shows their design today. */
  readonly orphanIds: readonly number[];
}

export interface PlacerSetup {
  readonly tables: readonly StoredTable[];
  readonly runNumber: number;
  readonly options: ExtractOptions;
  /** Whether the one table is for all pages. */
  readonly isImposed: boolean;
  /** A function puts off reading them until a page needs them. */
  readonly samples: Samples | (() => Promise<Samples>);
}

interface Likeness {
  rank(page: Fingerprint): number[];
  readonly orphans: readonly StoredTable[];
}

/** Whether a wrapper takes the page for one of a design that it knows. */
export const fits = ({ status, warnings }: Result): boolean =>
  status !== 'unmatched' && warnings.every(({ code }) => code !== 'template-changed');

const keptOut = ({ source }: StoredPage, { name }: StoredTable): Result =>
  unmatchedResult(source, 'excluded-page', `The page was marked as not being of ${name}.`);

/** A verdict depends on the page and the tables alone, so that a scrape comes to the same however often it is cut off. */
class Placer {
  readonly #runNumber: number;
  readonly #tables: readonly StoredTable[];
  readonly #options: ExtractOptions;
  readonly #samples: PlacerSetup['samples'];
  #likeness: Promise<Likeness> | undefined;

  constructor({ runNumber, tables, options, samples }: PlacerSetup) {
    this.#runNumber = runNumber;
    this.#tables = tables;
    this.#options = options;
    this.#samples = samples;
  }

  /** With one wrapper for all pages. */
  impose(table: StoredTable, { page, barred }: PageToPlace): Verdict {
    if (barred?.includes(table.id)) return { table: null, result: keptOut(page, table), isFinal: true };
    const result = extract(table.wrapper, page, this.#options);
    return { table: result.status === 'unmatched' ? null : table, result, isFinal: true };
  }

  async place({ page, lastTableId, known, barred }: PageToPlace): Promise<Verdict> {
    const tried = new Map<StoredTable, Result>();
    for (const table of this.#tables) {
      if (barred?.includes(table.id)) tried.set(table, keptOut(page, table));
      else if (known && table.id === lastTableId) tried.set(table, known);
    }
    const attempt = (table: StoredTable) => {
      const result = tried.get(table) ?? extract(table.wrapper, page, this.#options);
      tried.set(table, result);
      return result;
    };
    const settled = (table: StoredTable): Verdict => ({ table, result: attempt(table), isFinal: true });
    const own = this.#tables.find(({ id }) => id === lastTableId);
    if (own && fits(attempt(own))) return settled(own);
    // Its table is the one to tell of a redesign, and to keep its columns through it.
    if (own && this.#isSettled(own) && attempt(own).status !== 'unmatched') return settled(own);

    const outline = outlineOf(page, this.#options);
    if (outline instanceof Error)
      return {
        table: null,
        result: unmatchedResult(page.source, outline.code, outline.message, [], outline.option),
        isFinal: true,
      };
    this.#likeness ??= this.#learnLikeness();
    const { rank, orphans } = await this.#likeness;
    const like = rank(outline.fingerprint)
      .slice(0, MAX_TRIED)
      .map((nth) => this.#tables[nth]);
    const fitting =
      // A list page may have the markup of a taught page, whose table then refuses it; the other table would take both.
      like.toSorted((a, b) => Number(b.isChosen) - Number(a.isChosen)).find((table) => fits(attempt(table))) ??
      // Grouping is strict, and a wrapper that the user chose knows better if it has no doubts.
      this.#tables.find((table) => table.isChosen && attempt(table).status === 'ok');
    if (fitting) return settled(fitting);

    const near = [...(own ? [own] : []), ...like];
    const table = [...near, ...orphans].find((each) => attempt(each).status !== 'unmatched');
    const closest = table ?? near.at(0);
    return {
      table: table ?? null,
      result: closest ? attempt(closest) : null,
      isFinal: closest !== undefined && this.#isSettled(closest),
    };
  }

  /** A table that this run learnt by itself may have been given two templates for one. Any other is to be kept. */
  #isSettled(table: StoredTable): boolean {
    return table.isChosen || table.learntRun < this.#runNumber;
  }

  async #learnLikeness(): Promise<Likeness> {
    const { groups, orphanIds } = typeof this.#samples === 'function' ? await this.#samples() : this.#samples;
    const orphans = this.#tables.filter(({ id }) => orphanIds.includes(id));
    return { rank: templateMatcher(groups), orphans: orphans.slice(0, MAX_TRIED) };
  }
}

export function placerOf(setup: PlacerSetup): (input: PageToPlace) => Promise<Placed> {
  const placer = new Placer(setup);
  return async (input) => {
    const { table, ...verdict } = setup.isImposed ? placer.impose(setup.tables[0], input) : await placer.place(input);
    return { ...verdict, tableId: table?.id ?? null, lang: table ? languageOf(input.page.content) : undefined };
  };
}

/** From the sample pages as they are today, so that a new page of a redesigned site is like its neighbours. */
export async function readSamples(
  draft: Draft,
  tables: readonly StoredTable[],
  options: ExtractOptions,
): Promise<Samples> {
  const groups: Fingerprint[][] = [];
  const orphanIds: number[] = [];
  for (const table of tables) {
    const samples = await draft.samplesOf(table);
    const seen = samples.filter(({ isSeen }) => isSeen);
    if (seen.length === 0 && samples.length > 0) orphanIds.push(table.id);
    const fingerprints: Fingerprint[] = [];
    for (const { id } of seen.length > 0 ? seen : samples) {
      const outline = outlineOf(await draft.page(id), options);
      if (!(outline instanceof Error)) fingerprints.push(outline.fingerprint);
    }
    groups.push(fingerprints);
  }
  return { groups, orphanIds };
}
