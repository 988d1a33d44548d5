import type { PageEntry, Site, StoredTable } from '@ternary/store';
import type { PageKind } from '@ternary/store/internal';
import { TokenizerError } from '@ternary/tokenizer';
import { type Data, extract, type PageLimits, type Repair, type Result, repair, type Wrapper } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { hasValue } from '../examples/tree.js';
import type { Notice } from '../operations/schemas.js';
import { isSchemaTable } from '../placement/placer.js';
import { SAMPLE_PAGES } from '../placement/round.js';
import { exceptionsIn, withoutFields } from './add-marks.js';
import { returnedFields } from './returned-fields.js';
import { hasEmptied, type SureValues, sureValuesOf } from './sure-values.js';
import { type TaughtPage, taughtPages } from './taught.js';

/**
 * Pages in doubt are learnt from, twice as many as one design needs, since there may be two. A few more are kept back
 * to judge by. Those that have sure values go first, of so many that are looked at, and a few are added for each rare field.
 */
const PAGES = { learnt: 2 * SAMPLE_PAGES, keptBack: 6, shown: 12, ofField: 4, lookedAt: 500 };
/** A longer value is not quoted in a message. */
const MAX_SHOWN_LENGTH = 80;

export interface RepairProposal extends Repair {
  /** About what a person has taught, and it cannot honour. */
  readonly warnings: readonly Notice[];
  /** Some pages: their last sure values, those that they have now, and those after the repair. */
  readonly pages: readonly { page: number; known: Data | null; current: Result; repaired: Result }[];
}

type Sampled = PageEntry & { readonly known: Data | undefined };

async function sample(site: Site, table: StoredTable, kind: PageKind, limit: number): Promise<Sampled[]> {
  const all: SureValues[] = [];
  for await (const page of sureValuesOf(site, table, kind)) if (all.push(page) === PAGES.lookedAt) break;
  const first = all.toSorted((a, b) => Number(!a.data) - Number(!b.data)).slice(0, limit);
  const rare = table.wrapper.fields.flatMap(({ name }) =>
    kind === 'ok' && limit < PAGES.learnt
      ? []
      : all.filter(({ data }) => hasValue(data?.[name] ?? null)).slice(0, PAGES.ofField),
  );
  const pages: Sampled[] = [];
  for (const { pageId, data } of new Set([...first, ...rare])) {
    const entry = await site.entry(pageId);
    if (entry) pages.push({ ...entry, known: data });
  }
  return pages;
}

/** Pages are kept back only where there are more than a design needs. */
function parted(pages: readonly Sampled[]): [learnt: Sampled[], keptBack: Sampled[]] {
  const count = Math.min(PAGES.keptBack, Math.max(0, pages.length - SAMPLE_PAGES));
  return [pages.slice(count), pages.slice(0, count)];
}

const hasOldDesign = ({ result: { warnings } }: Sampled) => warnings.every(({ field }) => field !== null);

/** Whether a table needs a repair that none of its pages warns of. */
export async function isQuietlyOff(site: Site, table: StoredTable, limits: PageLimits): Promise<boolean> {
  return (await hasEmptied(site, table)) || (await returnedFields(site, table, limits)).length > 0;
}

/** The pages of a kind; or if there are none and a repair is needed all the same, any others. */
async function pagesToRepair(site: Site, table: StoredTable, kind: PageKind, limits: PageLimits) {
  const wanted = PAGES.learnt + PAGES.keptBack;
  const warned = await sample(site, table, kind, wanted);
  if (warned.length > 0 || !(await isQuietlyOff(site, table, limits))) return { warned, doubtful: warned };
  const well = await sample(site, table, 'ok', wanted);
  return { warned, doubtful: well.length > 0 ? well : await sample(site, table, 'doubted', wanted) };
}

/** The marks whose text has left the page. Where the new rules find another value, the site has most likely changed it. */
function lostMarks(wrapper: Wrapper, page: TaughtPage, limits: PageLimits): Notice[] {
  const lost = page.marks.filter(({ example }) => example === undefined);
  const result = lost.length > 0 ? readingOf(wrapper, page, limits) : undefined;
  return lost.map(({ field }) => {
    const now = result?.data[field] ?? null;
    const shown = typeof now === 'string' && now.length <= MAX_SHOWN_LENGTH ? `"${now}"` : 'another value';
    const message = hasValue(now)
      ? `"${field}" has changed on this page since it was marked: the new rules read ${shown}. Mark it again only if that is wrong.`
      : `What "${field}" was marked as is no longer on this page, so the repair cannot follow it. Mark it again.`;
    return { code: 'example-not-found', message, field, source: page.source };
  });
}

function readingOf(wrapper: Wrapper, page: TaughtPage, limits: PageLimits): Result | undefined {
  try {
    return extract(wrapper, page, limits);
  } catch (error) {
    if (error instanceof TokenizerError) return undefined;
    throw error;
  }
}

/** A repair, with the pages that are to be shown; and those of them that it did not learn from, or all if there are none. */
export type Trial = RepairProposal & { readonly judged: RepairProposal['pages'] };

/** Relearns a table's wrapper from its pages that are in doubt. Nothing is saved. */
export async function repairFrom(site: Site, table: StoredTable, kind: PageKind, limits: PageLimits): Promise<Trial> {
  const { warned, doubtful } = await pagesToRepair(site, table, kind, limits);
  if (doubtful.length === 0)
    throw new PipelineError(
      'nothing-to-repair',
      `No page of ${table.name} ${kind === 'ailing' ? 'has ceased to fit its rules' : 'is in doubt'}, so there is nothing to repair.`,
    );
  const [learnt, keptBack] = parted(doubtful);
  // Where the design is the old one, new rules will read the pages that are well too, and have to suit them.
  const { pages: all, drifted } = await site.health(table, table.versionRun);
  const share =
    warned.length > 0 && warned.every(hasOldDesign) ? Math.min(3, (all - drifted) / Math.max(1, drifted)) : 0;
  const peers = Math.ceil(share * learnt.length);
  const well = await sample(site, table, 'ok', peers + PAGES.keptBack);

  const marked = await taughtPages(site, table, limits);
  const exceptionsOn = exceptionsIn(marked, limits);
  const taught = marked
    .map((page) => withoutFields(page, exceptionsOn(page.id)))
    .filter(({ examples }) => Object.keys(examples).length > 0);
  const warnings: Notice[] = [];
  const { wrapper, fields } = repair(
    table.wrapper,
    [...learnt, ...well.slice(0, peers)].map(({ page, known }) => ({ ...page, examples: known })),
    { ...limits, taught, onWarning: (warning) => warning.field !== undefined && warnings.push(warning) },
  );
  warnings.unshift(...marked.flatMap((page) => lostMarks(wrapper, page, limits)));
  const tried = ({ page, known, result }: Sampled) => ({
    page: page.id,
    known: known ?? null,
    // A kept row has the values of an earlier run.
    current: result.status === 'stale' ? extract(table.wrapper, page, limits) : result,
    repaired: extract(wrapper, page, limits),
  });
  const pages = doubtful.slice(0, PAGES.shown).map(tried);
  const judged = [...pages.slice(0, keptBack.length || undefined), ...well.slice(-PAGES.keptBack).map(tried)];
  return { wrapper, fields, warnings, pages, judged };
}

/** A repair of a stored table, for a person to review. `applyWrapper` accepts it. */
export async function proposeRepair(site: Site, table: StoredTable, limits: PageLimits = {}): Promise<RepairProposal> {
  // No repair settles a schema's guesses.
  const { judged: _, ...proposal } = await repairFrom(site, table, isSchemaTable(table) ? 'ailing' : 'doubted', limits);
  return proposal;
}
