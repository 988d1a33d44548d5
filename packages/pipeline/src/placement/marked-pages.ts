// A page that a person has marked or moved stays in its table, and a mark has the last word on its value.
import type { StoredPage, StoredTable } from '@ternary/store';
import type { Draft } from '@ternary/store/internal';
import {
  compareExamples,
  type ExtractOptions,
  extract,
  type Result,
  type Warning,
  type Wrapper,
} from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { isWithin, type KeptMark, Taught } from '../upkeep/taught.js';
import { fits } from './placer.js';

/** The most that any value gets. */
const SURE = 0.99;

const NOTHING_FOUND: Warning = {
  field: null,
  code: 'moved-page',
  message: 'The page was put in this table, whose rules find little on it. Teach its values, or remove its marks.',
};

const RULES_LOST =
  'The rules no longer find what was marked on this page, and may miss it on others. Repair the table, or remove the mark.';

/** What a table's rules give on a page that a person has said is one of its own, however it looks. */
export function extractOdd(wrapper: Wrapper, page: StoredPage, options: ExtractOptions): Result {
  const usual = extract(wrapper, page, options);
  if (fits(usual)) return usual;
  const anywhere = {
    ...wrapper,
    template: { ...wrapper.template, landmarks: [], kind: undefined },
    earlier: undefined,
  };
  const result = extract(anywhere, page, options);
  if (result.status !== 'unmatched') return result;
  if (usual.status !== 'unmatched' || result.warnings[0].code !== 'other-template') return usual;
  return { ...result, status: 'drifted', warnings: [NOTHING_FOUND] };
}

/** The result with each marked field as its mark says, and in no doubt. */
export function overruled(
  result: Result,
  page: StoredPage,
  marks: readonly Pick<KeptMark, 'field' | 'value' | 'isLost'>[],
  options: ExtractOptions,
): Result {
  const known = marks.filter(({ field }) => Object.hasOwn(result.data, field));
  if (result.status === 'unmatched' || known.length === 0) return result;
  const examples = Object.fromEntries(known.map(({ field, value }) => [field, value]));
  let { data, confidence, warnings } = result;
  for (const [field, { value, agrees, isOnPage }] of compareExamples({ ...page, examples }, data, options)) {
    // A slip in an example was reported when it was given.
    if (!isOnPage) continue;
    if (value === undefined) {
      warnings = [...warnings, { field, code: 'against-mark', message: 'It is not what was marked on this page.' }];
      continue;
    }
    data = { ...data, [field]: value };
    // A mark vouches for one value, or for there being none; not for the rest of a list or a group.
    if (typeof value !== 'string' && examples[field] !== null && value !== null) continue;
    confidence = { ...confidence, [field]: SURE };
    warnings = warnings.filter((warning) => !isWithin(warning.field, field));
    if (!agrees && known.some((mark) => mark.field === field && mark.isLost))
      warnings = [...warnings, { field, code: 'against-mark', message: RULES_LOST }];
  }
  // The warnings of a page that is `ok` are about incidental fields.
  const isOk = warnings.every((warning) => result.status === 'ok' && result.warnings.includes(warning));
  return { ...result, status: isOk ? 'ok' : 'drifted', data, confidence, warnings };
}

export interface Home {
  readonly table: StoredTable;
  readonly taught: Taught;
}

/** What people have said of where a site's pages belong. */
export interface Claims {
  /** By page, the table in which it was marked last. */
  readonly homes: ReadonlyMap<number, Home>;
  /** By page, the ids of the tables that it is kept out of. */
  readonly barred: ReadonlyMap<number, readonly number[]>;
}

export async function claimsOf(
  from: Pick<Draft, 'marks' | 'versions'>,
  tables: readonly StoredTable[],
): Promise<Claims> {
  const claims: [order: number, page: number, home: Home][] = [];
  const barred = new Map<number, number[]>();
  for (const table of tables) {
    const home = { table, taught: await Taught.of(from, table) };
    for (const marks of home.taught.all) {
      if (marks.isExcluded) barred.set(marks.page, [...(barred.get(marks.page) ?? []), table.id]);
      else claims.push([home.taught.versionOf(marks).wrapperId, marks.page, home]);
    }
  }
  return { homes: new Map(claims.sort(([a], [b]) => a - b).map(([, page, home]) => [page, home])), barred };
}

export function resultAtHome({ table, taught }: Home, page: StoredPage, options: ExtractOptions): Result {
  const { marks, isOdd } = taught.on(page, options);
  // A page that was like the others when it was marked shows a redesign as they do.
  const result = (isOdd ? extractOdd : extract)(table.wrapper, page, options);
  return overruled(
    result,
    page,
    marks.filter(({ isOutdated }) => !isOutdated),
    options,
  );
}

/** By field, a page whose mark of it the table's rules no longer find, though its text is still there. */
async function lostIn(draft: Draft, { homes }: Claims, table: StoredTable, options: ExtractOptions) {
  const lost = new Map<string, string>();
  for (const [id, home] of homes) {
    if (home.table.id !== table.id || home.taught.fieldsOn(id).size === 0) continue;
    // A page that is gone keeps its marks.
    const page = (await draft.published(id)) && (await draft.page(id));
    if (!page || !home.taught.on(page, options).marks.some(({ isLost }) => isLost)) continue;
    for (const { field, message } of resultAtHome(home, page, options).warnings)
      if (field && message === RULES_LOST) lost.set(field, page.source);
  }
  return lost;
}

/** Where a marked page shows that the rules have lost a field, its being empty on another page cannot be believed either. */
export function doubterOf(
  draft: Draft,
  claims: Claims,
  options: ExtractOptions,
): (table: StoredTable, result: Result) => Promise<Result> {
  const known = new Map<StoredTable, Map<string, string>>();
  return async (table, result) => {
    const empty = Object.keys(result.data).filter(
      (name) => !hasValue(result.data[name]) && !result.warnings.some(({ field }) => isWithin(field, name)),
    );
    if (empty.length === 0 || result.status === 'unmatched') return result;
    const lost = known.get(table) ?? (await lostIn(draft, claims, table, options));
    known.set(table, lost);
    const fields = empty.filter((name) => lost.has(name));
    if (fields.length === 0) return result;
    const doubts = fields.map((field) => ({
      field,
      code: 'lost',
      message: `The rules no longer find it where it was marked, on ${lost.get(field)}, and may miss it here too. Repair the table.`,
    }));
    const confidence = { ...result.confidence, ...Object.fromEntries(fields.map((field) => [field, 0])) };
    return { ...result, status: 'drifted', confidence, warnings: [...result.warnings, ...doubts] };
  };
}
