// One round of learning: groups a bounded sample of pages by template, and learns a wrapper for each group.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupByTemplate } from '@ternary/learner';
import { spread } from '@ternary/page/internal';
import type { StoredTable } from '@ternary/store';
import type { NewRecord, NewTable } from '@ternary/store/internal';
import {
  type Examples,
  type LearnWarning,
  learn,
  type Page,
  rowListOf,
  spreadByAddress,
  type Wrapper,
  WrapperError,
} from '@ternary/wrapper';
import { noExamplesError, unmatchedResult } from '../arrival.js';
import { PipelineError } from '../errors.js';
import { type Outline, outlinerOf, type Unreadable } from '../outline.js';
import { readTokens } from '../page-tokens.js';
import { IN_TURN, type PageTask } from '../running/page-task.js';
import { loginWallsIn, oneAnswerIn } from '../screening/one-answer.js';
import { keyOfRows, nameTables } from '../table-names.js';
import { withNamesShared } from './linked-names.js';
import type { Learnt } from './listings.js';
import { isListTable, isMostlyList } from './lone-lists.js';
import { isLoneTable } from './lone-pages.js';
import { areMenuPages, menuOf, sharesLittle } from './menu-pages.js';
import { type Job, type Misfit, unmatchedRecord } from './pass.js';
import { type Regrouped, regroup } from './regroup.js';
import { withListsJoined } from './same-lists.js';
import { learnAgain } from './stale-examples.js';

/** The wrapper learns from no more pages than this, so handing it more would only tokenize them again. */
export const SAMPLE_PAGES = 24;
/** So many of those may be pages that a first try read badly. */
const ODD_SAMPLES = 4;
/** Fewer pages than this are better off as doubtful rows of a table than as a table with other columns. */
const MIN_PAGES_TO_SPLIT_OFF = 5;

/** More lone pages than this are a heap of unrelated ones, and no site's catalogues. */
const MAX_LONE_TRIED = 40;

/** A link that so many pages from all over a site have is in its menu. */
const PAGES_FOR_MENU = 6;

export interface Lesson {
  readonly pages: readonly Misfit[];
  /** By page id. Undefined if the user gave none. */
  readonly examples?: ReadonlyMap<number, Examples>;
  pointersOn?(page: number): Page['pointers'];
  /** The wrappers that the new ones will replace. */
  readonly earlier?: readonly Wrapper[];
  /** The site's tables that stay, and those that are being replaced. */
  readonly staying: readonly StoredTable[];
  readonly replaced: readonly StoredTable[];
  readonly allColumns?: boolean;
  onWarning?(warning: LearnWarning): void;
}

export interface Learning {
  readonly tables: NewTable[];
  /** For the pages of groups that taught nothing. */
  readonly records: NewRecord[];
  /** Why there is no table, if there is none. */
  readonly failure: string;
  /** Whether no group failed, so that all pages that are in no table are lone ones. */
  readonly areLone?: boolean;
  /** Whether most of the pages seem to be filled in by scripts. */
  readonly areShells: boolean;
}

export type Member = Misfit & Outline & { readonly examples: Examples | undefined };

const isLabelled = ({ examples }: Member) => examples !== undefined;

export async function survey(
  { draft, signal, extraction, onProgress, pool = IN_TURN }: Job,
  { pages, examples }: Pick<Lesson, 'pages' | 'examples'>,
): Promise<Member[]> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  // The collator ties `01` with `1`.
  const ordered = pages.toSorted(
    ({ state: a }, { state: b }) => compare(a.source, b.source) || (a.source < b.source ? -1 : 1),
  );
  async function* items() {
    draft.expectPages(ordered.map(({ state }) => state.id));
    for (const [done, misfit] of ordered.entries()) {
      await nextTurn();
      signal?.throwIfAborted();
      const { state } = misfit;
      yield {
        input: {},
        stored: draft.unread(state),
        bytes: state.bytes,
        queued: ordered.length - done - 1,
        misfit,
        done,
      };
    }
  }
  const task: PageTask<{ page: Page }, Outline | Unreadable> = {
    name: 'outline',
    perform: outlinerOf(extraction),
    setup: () => extraction,
    failed: (_, message) => ({ message }),
  };
  const members: Member[] = [];
  let unreadable: Unreadable | undefined;
  for await (const [{ misfit, done }, outline] of pool.map(task, items())) {
    signal?.throwIfAborted();
    onProgress?.({ stage: 'group', done, total: ordered.length });
    if ('message' in outline) unreadable ??= { ...outline, message: `${misfit.state.source}: ${outline.message}` };
    else members.push({ ...misfit, ...outline, examples: examples?.get(misfit.state.id) });
  }
  if (members.length === 0 && unreadable) {
    const { message, option } = unreadable;
    throw new PipelineError('no-pages', pages.length > 1 ? `No page could be read. ${message}` : message, { option });
  }
  if (examples && !members.some(isLabelled)) throw noExamplesError();
  return members;
}

/** Templates whose examples have the same fields are meant as one table. */
function bySameFields(groups: readonly Member[][]): Member[][] {
  const merged = new Map<string, Member[]>();
  for (const pages of groups) {
    const names = new Set(pages.flatMap(({ examples }) => Object.keys(examples ?? {})));
    const key = JSON.stringify([...names].sort());
    merged.set(key, [...(merged.get(key) ?? []), ...pages]);
  }
  return [...merged.values()];
}

/** A key of JSON that no sample has gets no column, so the documents with rare keys take the place of others. */
function withEveryKey(group: readonly Member[]): Member[] {
  const usual = spread(group, SAMPLE_PAGES);
  const known = new Set<string>();
  const hasNews = ({ keys }: Member) => keys.filter((key) => !known.has(key) && known.add(key)).length > 0;
  const needed = [...new Set([...usual, ...group])].filter(hasNews);
  const chosen = new Set([...new Set([...needed, ...usual])].slice(0, SAMPLE_PAGES));
  return group.filter((page) => chosen.has(page));
}

export function samplesOf(group: readonly Member[]): Member[] {
  if (!group.some(isLabelled)) return withEveryKey(group);
  // Pages of other kinds must be among them, for the wrapper to learn what tells those apart.
  const unlabelled = group.filter((page) => !isLabelled(page));
  const pageOf = ({ state: { source, url } }: Member) => ({ source, url: url ?? undefined });
  return [...group.filter(isLabelled), ...spreadByAddress(unlabelled, SAMPLE_PAGES, pageOf)];
}

async function learnGroup(job: Job, group: readonly Member[], lesson: Lesson): Promise<Wrapper | WrapperError> {
  if (group.some(isLabelled)) return learnSamples(job, group, lesson);
  const key = samplesOf(group)
    .map(({ state }) => state.id)
    .join();
  const outcome = job.learnt?.get(key) ?? (await learnSamples(job, group, lesson));
  job.learnt?.set(key, outcome);
  return outcome;
}

async function learnSamples(
  job: Job,
  group: readonly Member[],
  { allColumns, earlier = [], pointersOn, onWarning }: Lesson,
): Promise<Wrapper | WrapperError> {
  const pages = [];
  for (const { state, examples } of samplesOf(group))
    pages.push({ ...(await job.draft.page(state.id)), examples, pointers: pointersOn?.(state.id) });
  const { maxBytes, maxDepth } = job.extraction;
  try {
    // A page that is left out here is placed later.
    const tell = (warning: LearnWarning) => warning.code === 'other-template' || onWarning?.(warning);
    if (group.some(isLabelled)) return learnAgain(pages, earlier, { maxBytes, maxDepth, onWarning: tell });
    // Without examples, whatever is wrong with a page shows in its result.
    const wrapper = learn(pages, { maxBytes, maxDepth, allColumns });
    const cause = allColumns ? undefined : oneAnswerIn(pages, wrapper, job.extraction);
    return cause ? new WrapperError('no-fields', cause) : wrapper;
  } catch (error) {
    if (error instanceof WrapperError) return error;
    throw error;
  }
}

/** Teaching tells a kind from those that it has seen. If the wrapper reads other pages badly, it is shown those too. */
async function withOddPagesSeen(
  job: Job,
  wrapper: Wrapper,
  group: readonly Member[],
  untaught: readonly Member[][],
  lesson: Lesson,
): Promise<Regrouped<Member> & { wrapper: Wrapper }> {
  const first = { wrapper, ...(await regroup(job, wrapper, group, untaught)) };
  const samples = samplesOf(group);
  const unseen = spread(
    first.odd.filter((page) => !samples.includes(page)),
    ODD_SAMPLES,
  );
  if (unseen.length === 0) return first;
  const usual = spread(
    samples.filter((page) => !isLabelled(page)),
    SAMPLE_PAGES - unseen.length,
  );
  const again = await learnGroup(job, [...group.filter(isLabelled), ...usual, ...unseen], {
    ...lesson,
    onWarning: undefined,
  });
  if (again instanceof WrapperError) return first;
  const second = { wrapper: again, ...(await regroup(job, again, group, untaught)) };
  // If they are of its kind after all, the first wrapper is the one that still warns of what they lack.
  return unseen.every((page) => second.kin.includes(page)) ? first : second;
}

/** A table that is learnt again stays that table, with its name and its versions: its heir has the most of its pages. */
export function namesInherited(
  learnt: readonly { group: readonly Member[] }[],
  replaced: readonly StoredTable[],
): (string | undefined)[] {
  const claims = replaced
    .filter((table) => !isLoneTable(table))
    .flatMap(({ id, name }) =>
      learnt.map(({ group }, heir) => ({
        name,
        heir,
        pages: group.filter(({ state }) => state.publishedTableId === id).length,
      })),
    );
  const names: (string | undefined)[] = [];
  for (const { name, heir, pages } of claims.sort((a, b) => b.pages - a.pages))
    if (pages > 0 && !names.includes(name)) names[heir] ??= name;
  return names;
}

/** Those that were taught, and then those with the most pages; but a list comes after the pages of its items, if most of those were read. */
function bySubject<Table extends Learnt<Member> & { lists?: { group: readonly Member[]; reach: number } }>(
  tables: readonly Table[],
): Table[] {
  const rankOf = ({ group, lists }: Table) =>
    group.some(isLabelled)
      ? Number.MAX_SAFE_INTEGER
      : lists && lists.reach > 0.5
        ? Math.min(group.length, lists.group.length - 0.5)
        : group.length;
  return tables.toSorted((a, b) => rankOf(b) - rankOf(a));
}

/** The table that the site is about comes first. */
export async function learnRound(job: Job, lesson: Lesson): Promise<Learning> {
  const members = await survey(job, lesson);
  const walls = loginWallsIn(members);
  const walled = new Set(walls.flat());
  const open = members.filter((page) => !walled.has(page));
  const templates = groupByTemplate(open.map(({ fingerprint }) => fingerprint));
  const groups = [...templates.map((group) => group.map((nth) => open[nth])), ...walls];
  const taught = bySameFields(groups.filter((group) => group.some(isLabelled)));
  // Among other pages, a lone one is as a rule a home or contact page whose "list" would be a menu.
  const isWorthLearning = (group: readonly Member[]) =>
    group.length >= MIN_PAGES_TO_SPLIT_OFF ||
    group.some(({ isData, hasFallback }) => isData && !hasFallback) ||
    group.filter(({ hasFallback }) => !hasFallback).length >= Math.min(2, job.pageCount);
  let untaught = groups.filter((group) => !group.some(isLabelled));

  const found: Learnt<Member>[] = [];
  const records: NewRecord[] = [];
  let failure: string | undefined;
  let done = 0;
  const learnFrom = async (group: readonly Member[]) => {
    job.onProgress?.({ stage: 'learn', done: done++, total: taught.length + untaught.filter(isWorthLearning).length });
    await nextTurn();
    job.signal?.throwIfAborted();
    const outcome = await learnGroup(job, group, lesson);
    if (!(outcome instanceof WrapperError)) return outcome;
    failure ??= outcome.message;
    // A page that has a row keeps it, or loses it, when the pages are placed.
    for (const { state } of group.filter((page) => page.state.publishedTableId === null))
      records.push(unmatchedRecord(job, state, unmatchedResult(state.source, outcome.code, outcome.message)));
    return undefined;
  };
  for (const group of taught) {
    const first = await learnFrom(group);
    if (!first) continue;
    const { wrapper, kin, others } = await withOddPagesSeen(job, first, group, untaught, lesson);
    found.push({ group: kin, samples: samplesOf(kin), wrapper });
    untaught = others;
  }
  let menu: Set<string> | undefined;
  // Tables of other pages would hide that the one that was asked for is missing.
  const wanted = taught.length > 0 && found.length === 0 ? [] : untaught;
  for (const group of wanted.filter(isWorthLearning)) {
    const wrapper = await learnFrom(group);
    if (!wrapper) continue;
    // Of two pages, one is a list and the other is not: they share only the site's frame.
    if (group.length === 2 && job.pageCount > 2 && rowListOf(wrapper.fields)?.fill === 0.5) continue;
    if (group.length < MIN_PAGES_TO_SPLIT_OFF && !lesson.allColumns && !group[0].isData) {
      if (found.length > 0 && sharesLittle(wrapper)) continue;
      menu ??= await menuOf(job, spread(open, PAGES_FOR_MENU));
      if (!rowListOf(wrapper.fields) && areMenuPages(group, wrapper, menu)) continue;
    }
    found.push({ group, samples: samplesOf(group), wrapper });
  }
  const placed = new Set(found.flatMap(({ group }) => group));
  const lone = wanted
    .filter(({ length }) => length <= 2)
    .flat()
    .filter((page) => !placed.has(page) && !page.hasFallback && job.pageCount > 1);
  for (const page of lone.slice(0, MAX_LONE_TRIED)) {
    const tokens = readTokens(await job.draft.page(page.state.id), job.extraction);
    const wrapper = !(tokens instanceof Error) && isMostlyList(tokens) && (await learnGroup(job, [page], lesson));
    if (wrapper && !(wrapper instanceof WrapperError) && isListTable(wrapper))
      found.push({ group: [page], samples: [page], wrapper });
  }
  const isTaught = ({ group }: Learnt<Member>) => group.some(isLabelled);
  const joined = await withListsJoined(job, await withNamesShared(job, found, isTaught), isTaught);
  // An index of tags or of categories is a menu of the site's lists.
  const isIndex = ({ group, lists }: (typeof joined)[0]) =>
    group.length < MIN_PAGES_TO_SPLIT_OFF &&
    joined.some((table) => table.group === lists?.group && table.lists !== undefined && table.lists.group !== group);
  const learnt = bySubject(joined.filter((table) => lesson.allColumns || isTaught(table) || !isIndex(table)));

  const inherited = namesInherited(learnt, lesson.replaced);
  const fresh = learnt.filter((_, nth) => inherited[nth] === undefined);
  const listed = (items?: readonly Member[]) => {
    const [nth, at] = [learnt, fresh].map((tables) => tables.findIndex(({ group }) => group === items));
    return nth < 0 ? undefined : (inherited[nth] ?? at);
  };
  const names = nameTables(
    fresh.map(({ group, wrapper, lists }) => ({
      pages: group.map(({ state: { source, url } }) => ({ source, url: url ?? undefined })),
      titles: group.map(({ title }) => title),
      fields: wrapper.fields,
      lists: listed(lists?.group),
      preferred: group[0].isData ? keyOfRows(wrapper) : undefined,
    })),
    [...lesson.staying, ...lesson.replaced].map(({ name }) => name),
  );
  const idsOf = (group: readonly Member[]) => group.map(({ state }) => state.id);
  return {
    tables: learnt.map(({ group, samples, wrapper }, nth) => ({
      name: inherited[nth] ?? (names.shift() as string),
      wrapper,
      origin: group.some(isLabelled) ? 'taught' : 'learnt',
      pageIds: idsOf(group),
      sampleIds: idsOf(samples),
    })),
    records: records.filter(
      ({ pageId }) => !learnt.some(({ group }) => group.length === 1 && group[0].state.id === pageId),
    ),
    failure:
      failure ??
      `The ${members.length} pages are unrelated: no two share a template, so there is nothing to compare. ` +
        'Give two or more pages of one kind, or a single page with a list on it.',
    areLone: failure === undefined,
    areShells: members.filter(({ isShell, login }) => isShell && !login).length * 2 > members.length,
  };
}
