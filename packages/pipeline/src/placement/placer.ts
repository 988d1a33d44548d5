// Decides which of a site's tables a page belongs to.
import { type Fingerprint, groupByTemplate, templateMatcher } from '@ternary/learner';
import type { StoredPage, StoredTable } from '@ternary/store';
import type { Draft } from '@ternary/store/internal';
import { type ExtractOptions, extract, type Result, schemaSoughtBy, templatesOf, type Wrapper } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { languageOf } from '../language.js';
import { outlineOf } from '../outline.js';
import { isLoneTable, readLonePage } from './lone-pages.js';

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
  /** What the page gives when it is read alone, if no table fits it well. */
  readonly alone?: Result;
}

export interface PageToPlace {
  readonly page: StoredPage;
  /** The table that it has been in. */
  readonly lastTableId: number | null;
  /** What that table's wrapper gives, if learning has just found that out. */
  readonly known?: Result;
  /** The tables that a person keeps it out of. */
  readonly keptOutOf?: readonly number[];
  /** It was left out of every table; and it has not changed since. */
  readonly wasLeftOut?: boolean;
  readonly wasUnmatched?: boolean;
  /** If it may go among the lone pages: whether it is `there` already. */
  readonly lone?: 'there' | 'new';
}

/** What the tables' pages look like. */
export interface Samples {
  /** One for each table; or for each template of a table that has several. */
  readonly groups: { readonly tableId: number; readonly fingerprints: Fingerprint[] }[];
  /** Tables none of whose sample pages is left, as after a move to other addresses. Nothing shows their design today. */
  readonly orphanIds: readonly number[];
}

export interface PlacerSetup {
  readonly tables: readonly StoredTable[];
  readonly runNumber: number;
  readonly options: ExtractOptions;
  /** Whether the one table is for all pages. */
  readonly isImposed: boolean;
  /** The wrapper of the lone pages, whose table is not among `tables`. */
  readonly loneWrapper?: Wrapper;
  /** A function puts off reading them until a page needs them. */
  readonly samples: Samples | (() => Promise<Samples>);
}

interface Likeness {
  rank(page: Fingerprint): StoredTable[];
  readonly orphans: readonly StoredTable[];
}

/** Whether a wrapper takes the page for one of a design that it knows. */
export const fits = ({ status, warnings }: Result): boolean =>
  status !== 'unmatched' && warnings.every(({ code }) => code !== 'template-changed');

const keptOut = ({ source }: StoredPage, { name }: StoredTable): Result =>
  unmatchedResult(source, 'excluded-page', `The page was marked as not being of ${name}.`);

export const isSchemaTable = (table: StoredTable): boolean =>
  schemaSoughtBy(table.wrapper) !== undefined && !isLoneTable(table);

/** A verdict depends on the page and the tables alone, so that a scrape comes to the same however often it is cut off. */
class Placer {
  readonly #runNumber: number;
  readonly #tables: readonly StoredTable[];
  readonly #options: ExtractOptions;
  readonly #samples: PlacerSetup['samples'];
  /** Of the schema's table. A site has one at most. */
  #templates: Wrapper | undefined;
  #likeness: Promise<Likeness> | undefined;

  constructor({ runNumber, tables, options, samples }: PlacerSetup) {
    this.#runNumber = runNumber;
    this.#tables = tables;
    this.#options = options;
    this.#samples = samples;
  }

  /** With one wrapper for all pages. */
  async impose(table: StoredTable, { page, keptOutOf }: PageToPlace): Promise<Verdict> {
    if (keptOutOf?.includes(table.id)) return { table: null, result: keptOut(page, table), isFinal: true };
    const result = extract((await this.#templatesFor(table, page)) ?? table.wrapper, page, this.#options);
    return { table: result.status === 'unmatched' ? null : table, result, isFinal: true };
  }

  async place({ page, lastTableId, wasLeftOut, wasUnmatched, known, keptOutOf }: PageToPlace): Promise<Verdict> {
    const asked = this.#tables.find(isSchemaTable);
    const tried = new Map<StoredTable, Result>();
    for (const table of this.#tables) {
      if (keptOutOf?.includes(table.id)) tried.set(table, keptOut(page, table));
      else if (known && table.id === lastTableId) tried.set(table, known);
    }
    const attempt = (table: StoredTable) => {
      const result = tried.get(table) ?? extract(table.wrapper, page, this.#options);
      tried.set(table, result);
      return result;
    };
    const templates = asked && (await this.#templatesFor(asked, page));
    let barred: StoredTable | undefined;
    if (asked && templates && !keptOutOf?.includes(asked.id)) {
      const result = extract(templates, page, this.#options);
      // A new design may make a site's lists look like its other pages, and recovery finds a title and a price on those too.
      const isOfKind =
        lastTableId === asked.id || fits(result) || (!wasLeftOut && attempt(asked).status !== 'unmatched');
      if (isOfKind) tried.set(asked, result);
      else barred = asked;
    }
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
      .filter((table) => table !== barred)
      .slice(0, MAX_TRIED);
    const fitting =
      // A list page may have the markup of a taught page, whose table then refuses it; the other table would take both.
      like.toSorted((a, b) => Number(b.isChosen) - Number(a.isChosen)).find((table) => fits(attempt(table))) ??
      // Grouping is strict, and a wrapper that the user chose knows better if it has no doubts.
      this.#tables.find((table) => table.isChosen && table !== asked && attempt(table).status === 'ok');
    if (fitting) return settled(fitting);

    const near = [...(own ? [own] : []), ...like];
    // The other pages of its template have their say first, on whether it is of the schema's kind; and that stands.
    const last = asked && !wasUnmatched ? [asked] : [];
    const table = [...near, ...orphans, ...last].find((each) => attempt(each).status !== 'unmatched');
    const closest = table ?? near.at(0) ?? last.at(0);
    return {
      table: table ?? null,
      result: closest ? attempt(closest) : null,
      isFinal: closest !== undefined && (closest !== asked || near.includes(asked)) && this.#isSettled(closest),
    };
  }

  /**
   * A schema's table reads an unfamiliar page alone, unless the pages that it was learnt from have come to look like it.
   * That is a redesign, which must show. So for such a page, this is the table's wrapper without its schema.
   */
  async #templatesFor(table: StoredTable, page: StoredPage): Promise<Wrapper | undefined> {
    if (!isSchemaTable(table) || table.learntRun >= this.#runNumber) return undefined;
    this.#templates ??= templatesOf(table.wrapper);
    const outline = this.#templates && outlineOf(page, this.#options);
    if (!outline || outline instanceof Error) return undefined;
    this.#likeness ??= this.#learnLikeness();
    return (await this.#likeness).rank(outline.fingerprint).includes(table) ? this.#templates : undefined;
  }

  /** A table that this run learnt by itself may have been given two templates for one. Any other is to be kept. */
  #isSettled(table: StoredTable): boolean {
    return table.isChosen || table.learntRun < this.#runNumber;
  }

  async #learnLikeness(): Promise<Likeness> {
    const { groups, orphanIds } = typeof this.#samples === 'function' ? await this.#samples() : this.#samples;
    const orphans = this.#tables.filter((table) => orphanIds.includes(table.id) && !isSchemaTable(table));
    const match = templateMatcher(groups.map(({ fingerprints }) => fingerprints));
    const rank = (page: Fingerprint) => [
      ...new Set(match(page).flatMap((nth) => this.#tables.filter(({ id }) => id === groups[nth].tableId))),
    ];
    return { rank, orphans: orphans.slice(0, MAX_TRIED) };
  }
}

export function placerOf(setup: PlacerSetup): (input: PageToPlace) => Promise<Placed> {
  const placer = new Placer(setup);
  return async (input) => {
    const { table, ...verdict } = setup.isImposed
      ? await placer.impose(setup.tables[0], input)
      : await placer.place(input);
    const { loneWrapper, options } = setup;
    const isLone =
      input.lone === 'there' ? !(verdict.result && fits(verdict.result)) : input.lone && !table && !verdict.isFinal;
    const alone = isLone && loneWrapper ? readLonePage(loneWrapper, input.page, options) : undefined;
    const lang = table || alone ? languageOf(input.page.content) : undefined;
    return { ...verdict, tableId: table?.id ?? null, lang, alone };
  };
}

/** From the sample pages as they are today, so that a new page of a redesigned site is like its neighbours. */
export async function readSamples(
  draft: Draft,
  tables: readonly StoredTable[],
  options: ExtractOptions,
): Promise<Samples> {
  const groups: Samples['groups'] = [];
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
    const templates = table.wrapper.earlier ? groupByTemplate(fingerprints) : [[...fingerprints.keys()]];
    for (const own of templates) groups.push({ tableId: table.id, fingerprints: own.map((nth) => fingerprints[nth]) });
  }
  return { groups, orphanIds };
}
