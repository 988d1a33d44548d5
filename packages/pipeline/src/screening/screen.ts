// Between reading and extracting: each known page that answered with junk gets its earlier body back, and counts as
// failed. So nothing is ever extracted, learnt, repaired or indexed from it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Site } from '@ternary/store';
import type { Answer, Run, Verdict } from '@ternary/store/internal';
import { type PageLimits, templatesOf } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { boilerplateOf, SAMPLE_PAGES } from '../indexing/boilerplate.js';
import { readTokens } from '../page-tokens.js';
import { isLoneTable } from '../placement/lone-pages.js';
import { IN_TURN, PAGE_FAILED, type PageTask, type Pool } from '../running/page-task.js';
import type { Control } from '../source.js';
import { type Examination, type ExaminerSetup, examinerOf, type Finding } from './evidence.js';
import { type Lists, listsOf, markGaps } from './lists.js';
import { lettersOf, textsOf } from './page-content.js';

/** A shop may drop any product. When so many pages, and over half of a table, go the same way at once, it is a fault. */
const MANY_PAGES = 3;
const WAY_OUT = 'acceptAll';

export interface ScreeningOptions extends Control, PageLimits {
  readonly pool?: Pool;
  readonly acceptAll?: boolean;
  readonly repair?: boolean;
  /** Do not fail, even if no known page was read. */
  readonly isLenient?: boolean;
  onWarning?(warning: { code: string; message: string }): void;
}

/** An answer that is not simply its page again. */
interface Suspect extends Answer, Finding {
  readonly tableId: number | null;
  readonly answerSource: string;
}

async function setupOf(site: Site, run: Run, { maxBytes, maxDepth }: PageLimits): Promise<ExaminerSetup> {
  const limits = { maxBytes, maxDepth };
  const sample = [];
  for (const id of await run.knownPages(SAMPLE_PAGES)) {
    const tokens = readTokens(await run.page(id, 'published'), limits);
    if (!(tokens instanceof Error)) sample.push({ title: '', heading: '', lines: textsOf(tokens) });
  }
  const wrappers = new Map(
    (await site.tables()).flatMap(({ id, wrapper }) => {
      // A notice or a log-in may pass for an article when it is read alone.
      const templates = templatesOf(wrapper);
      return templates ? [[id, templates] as const] : [];
    }),
  );
  return { wrappers, boilerplate: [...boilerplateOf(sample)].map(lettersOf).join(''), limits };
}

async function* itemsOf(run: Run, answers: readonly Answer[], { signal }: Control) {
  for (const [done, each] of answers.entries()) {
    await nextTurn();
    signal?.throwIfAborted();
    const [answer, record] = [await run.page(each.answerId as number, 'latest'), await run.published(each.pageId)];
    const tableId = record?.table?.id ?? null;
    const known = record && { page: await run.page(each.pageId, 'published'), tableId, data: record.result.data };
    yield {
      input: { known },
      stored: { key: { id: answer.id, edition: 'latest' as const, digest: answer.digest }, read: async () => answer },
      answerSource: answer.source,
      bytes: 2 * answer.content.length,
      queued: answers.length - done - 1,
      each,
      tableId,
    };
  }
}

function tally<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): (item: Item) => number {
  const counts = new Map<unknown, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + 1);
  return (item) => counts.get(keyOf(item)) ?? 0;
}

const isOwn = ({ pageId, answerId }: Answer) => pageId === answerId;

/** The evidence that no one page gives: how many addresses have one answer. */
function fatesOf(
  suspects: readonly Suspect[],
  sizes: ReadonlyMap<number | null, number>,
): Map<Suspect, 'page' | 'gone' | 'junk'> {
  // Pages that were alike before may well be alike now.
  const distinct = new Map(suspects.map((each) => [`${each.signature} ${each.earlierSignature}`, each]));
  const sharers = tally([...distinct.values()], ({ signature }) => signature);
  const isLeaving = (each: Suspect) =>
    each.kind === 'gone' ||
    (each.kind === 'other' &&
      !isOwn(each) &&
      (each.redirect
        ? each.redirect === 'permanent' && each.fits !== undefined
        : each.fits === 'own' && sharers(each) < MANY_PAGES));
  const leavers = tally(suspects.filter(isLeaving), ({ tableId }) => tableId);
  const fateOf = (each: Suspect) => {
    if (isLeaving(each))
      return leavers(each) >= MANY_PAGES && 2 * leavers(each) > (sizes.get(each.tableId) ?? 0) ? 'junk' : 'gone';
    if (each.kind === 'junk' || sharers(each) >= (each.fits === 'own' || each.kind === 'same' ? MANY_PAGES : 2))
      return 'junk';
    // A page that leads to its own values has moved.
    return isOwn(each) ? 'page' : each.kind === 'same' ? 'gone' : 'junk';
  };
  return new Map(suspects.map((each) => [each, fateOf(each)]));
}

function junkFailure({ code = 'junk', sign, option, redirect, answerSource }: Suspect): Verdict['failure'] {
  if (code !== 'junk') return { reason: code, message: sign, option };
  const what = redirect ? `It redirects to ${answerSource}, which is not the page` : 'The answer is not the page';
  return { reason: code, message: `${what} that was there before. ${sign}`, option: option ?? WAY_OUT };
}

async function verdictsOn(
  site: Site,
  run: Run,
  answers: readonly Answer[],
  newLists: readonly Answer[],
  options: ScreeningOptions,
): Promise<Verdict[]> {
  const setup = await setupOf(site, run, options);
  const task: PageTask<Examination, Finding> = {
    name: 'screen',
    perform: examinerOf(setup),
    setup: () => setup,
    failed: (_, sign) => ({ kind: 'junk', signature: '', sign, code: PAGE_FAILED }),
  };
  const examine = (some: readonly Answer[]) => (options.pool ?? IN_TURN).map(task, itemsOf(run, some, options));
  const verdicts = new Map<number, Verdict['failure']>();
  const suspects: Suspect[] = [];
  for await (const [{ each, tableId, answerSource }, finding] of examine(answers)) {
    if (finding.kind !== 'same' || finding.signature) suspects.push({ ...each, ...finding, tableId, answerSource });
    else if (!isOwn(each)) verdicts.set(each.pageId, undefined);
  }
  for await (const [{ each }, { kind, sign, code }] of examine(newLists)) {
    if (kind === 'junk' && !code)
      verdicts.set(each.answerId as number, {
        reason: 'junk',
        message: `It is no page of its list. ${sign}`,
        option: WAY_OUT,
      });
  }
  options.signal?.throwIfAborted();

  const sizes = new Map<number | null, number>();
  for (const table of suspects.length > 0 ? [null, ...(await site.tables())] : [])
    sizes.set(table?.id ?? null, (await site.browse({ table, limit: 0 })).total);
  const notices = new Map<string, Verdict['failure']>();
  for (const [each, fate] of fatesOf(suspects, sizes)) {
    if (fate === 'page') continue;
    const gone = { reason: 'not-found', message: 'The site answers with a page which says that this one is gone.' };
    const failure = fate === 'junk' ? junkFailure(each) : each.kind === 'gone' ? gone : undefined;
    verdicts.set(each.pageId, failure);
    if (failure && each.signature && !(each.fits && !isOwn(each)))
      notices.set(
        each.signature,
        fate === 'junk'
          ? { reason: 'junk', message: `It is what known pages gave in their place. ${each.sign}` }
          : failure,
      );
  }

  // New addresses that give the same notice, such as the log-in to which the others lead, are no pages either.
  const newcomers: Answer[] = [];
  for await (const { id: pageId } of notices.size > 0 ? run.newcomers() : [])
    newcomers.push({ pageId, answerId: pageId, redirect: null });
  const targets = new Map(suspects.map(({ answerId, signature }) => [answerId, signature]));
  for await (const [{ each }, { signature }] of examine(newcomers)) {
    const failure = notices.get(targets.get(each.pageId) ?? signature);
    if (failure) verdicts.set(each.pageId, failure);
  }
  return [...verdicts].map(([pageId, failure]) => ({ pageId, failure }));
}

/** New pages at the addresses of a list, each as an answer for a known page of that list. */
async function newListsOf(run: Run, lists: Lists): Promise<Answer[]> {
  const answers: Answer[] = [];
  for await (const { id, source } of run.newcomers()) {
    const pageId = lists.siblingOf(source);
    if (pageId !== undefined) answers.push({ pageId, answerId: id, redirect: null });
  }
  return answers;
}

/** Throws `junk` if there was junk, and no known page of a table was read. */
export async function screen(site: Site, run: Run, options: ScreeningOptions): Promise<void> {
  const answers: Answer[] = [];
  const verdicts: Verdict[] = [];
  for await (const answer of run.answers()) {
    const { pageId, answerId, miss } = answer;
    if (answerId !== undefined && !options.acceptAll) answers.push(answer);
    else if (miss?.reason === 'junk')
      verdicts.push({ pageId, failure: { reason: 'junk', message: miss.message ?? '' } });
    else if (!isOwn(answer) && (answerId !== undefined || miss?.reason === 'not-found')) verdicts.push({ pageId });
  }
  const lists = await listsOf(site, run);
  const newLists = options.acceptAll ? [] : await newListsOf(run, lists);
  if (answers.length + newLists.length > 0)
    for (const each of await verdictsOn(site, run, answers, newLists, options)) verdicts.push(each);
  await run.saveVerdicts(verdicts);
  if (!options.acceptAll) await markGaps(site, run, lists);

  const junk = (await site.missCounts()).find(({ reason }) => reason === 'junk');
  if (!junk || (await run.knownPages(1)).length === 0) return;
  if (options.repair)
    options.onWarning?.({ code: 'not-repaired', message: 'Nothing is repaired from answers that are not the pages.' });
  // That "About us" was read says nothing of the rest.
  const tables = await site.tables();
  const telling = (tables.every(isLoneTable) ? tables : tables.filter((table) => !isLoneTable(table))).map(
    ({ id }) => id,
  );
  if (options.isLenient || (await run.knownPages(1, telling)).length > 0) return;
  const wayOut = 'The stored rows are kept. Scrape again later; or, if the site really is so now, accept every answer.';
  throw new PipelineError('junk', `No page of a table could be read. ${junk.source}: ${junk.message} ${wayOut}`, {
    option: WAY_OUT,
  });
}
