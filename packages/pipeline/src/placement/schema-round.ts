// One round of learning for a schema's table: which of the pages are of its kind, and rules for their templates.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupByTemplate } from '@ternary/learner';
import { spread } from '@ternary/page/internal';
import { recordOf, type Schema } from '@ternary/schemas';
import type { NewRecord, NewTable } from '@ternary/store/internal';
import {
  extract,
  type LearnWarning,
  learn,
  type Page,
  schemaSoughtBy,
  templatesOf,
  type Wrapper,
  WrapperError,
  withTemplate,
  wrapperOfSchema,
} from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { hasValue } from '../examples/tree.js';
import { extractPages } from '../extract-pages.js';
import { readTokens } from '../page-tokens.js';
import { isStanding } from '../upkeep/sure-values.js';
import { type Job, unmatchedRecord } from './pass.js';
import { type Lesson, type Member, samplesOf, survey } from './round.js';

/** So many pages of a template vote on whether it is of the schema's kind, and so many where those do not agree. */
const VOTERS = { first: 6, divided: 48 };
/** A blog's posts and its lists may share a template. It is mixed if these shares of its voters are surely of the kind, and are refused. */
const MIXED = { sure: 0.25, refused: 0.1 };
/** Any other is of the kind with this share of the votes. */
const MOST = 2 / 3;
/** In a mixed template, a page with a lower fit is likelier a list of one or two. */
const SURE_FIT = 0.85;
/** Every page is held against every template, and the wrapper holds them all. Further ones are read alone. */
const MAX_TEMPLATES = 50;
/** The pages that are kept to know a template by. All are read again in each scrape. */
const KEPT_SAMPLES = 8;

export interface SchemaLesson extends Pick<Lesson, 'pages' | 'examples' | 'pointersOn' | 'onWarning'> {
  /** Pages that a person has said are of the kind. They speak for their template. */
  readonly vouchedFor?: ReadonlySet<number>;
  /** The pages of the table that is being asked for other fields. */
  readonly rows?: ReadonlySet<number>;
}

export interface SchemaLearning extends Pick<NewTable, 'wrapper' | 'pageIds' | 'sampleIds'> {
  readonly members: readonly Member[];
  /** For the pages that are not of the kind. */
  readonly records: readonly NewRecord[];
  readonly areShells: boolean;
}

const idOf = ({ state }: Member) => state.id;

/** Shops on one platform have the same markup, and each fills it in its own way. */
function templatesAmong(members: readonly Member[]): Member[][] {
  const hosts = new Map<string | undefined, Member[]>();
  for (const member of members) {
    const host = URL.parse(member.state.url ?? '')?.host;
    if (!hosts.get(host)?.push(member)) hosts.set(host, [member]);
  }
  return [...hosts.values()]
    .flatMap((own) =>
      groupByTemplate(own.map(({ fingerprint }) => fingerprint)).map((all) => all.map((nth) => own[nth])),
    )
    .sort((a, b) => b.length - a.length);
}

/** The pages that are not of the kind when they are read alone, each with the reason; and how many fields each page has. */
async function votesOf(job: Job, schema: Schema, voters: readonly Member[]) {
  const { draft, extraction, signal, pool, onProgress } = job;
  async function* arrivals() {
    for (const [done, voter] of voters.entries()) {
      await nextTurn();
      signal?.throwIfAborted();
      yield { type: 'page', page: await draft.page(idOf(voter)), queued: voters.length - done - 1 } as const;
    }
  }
  const refused = new Map<Member, { code: string; message: string }>();
  const counts = new Map<Member, number>();
  let done = 0;
  for await (const { result } of extractPages(wrapperOfSchema(schema), arrivals(), { ...extraction, pool })) {
    signal?.throwIfAborted();
    onProgress?.({ stage: 'group', done, total: voters.length });
    if (result.status === 'unmatched') refused.set(voters[done], result.warnings[0]);
    counts.set(voters[done++], Object.values(result.data).filter(hasValue).length);
  }
  return { refused, counts };
}

/** Of a template whose first voters disagree: the pages to learn its rules from, and those that are of another kind. */
async function divided(job: Job, schema: Schema, group: Member[]): Promise<{ model: Member[]; others: Member[] }> {
  const fits = new Map<Member, number>();
  for (const voter of spread(group, VOTERS.divided)) {
    await nextTurn();
    job.signal?.throwIfAborted();
    const page = await job.draft.page(idOf(voter));
    const tokens = readTokens(page, job.extraction);
    fits.set(voter, tokens instanceof Error ? 0 : recordOf(schema, tokens, page).fit);
  }
  const from = (least: number) => [...fits].flatMap(([voter, fit]) => (fit >= least ? voter : []));
  const [sure, accepted] = [from(SURE_FIT), from(0.5)];
  if (sure.length >= MIXED.sure * fits.size && accepted.length <= (1 - MIXED.refused) * fits.size)
    return { model: sure, others: [...fits.keys()].filter((voter) => !sure.includes(voter)) };
  return accepted.length >= MOST * fits.size ? { model: group, others: [] } : { model: [], others: group };
}

/** Undefined if the pages need no rules of their own, or none can be learnt. */
async function learnTemplate(job: Job, wrapper: Wrapper, group: readonly Member[], lesson: SchemaLesson) {
  const { maxBytes, maxDepth } = job.extraction;
  const pages: Page[] = [];
  for (const { state, examples } of samplesOf(group))
    pages.push({ ...(await job.draft.page(state.id)), examples, pointers: lesson.pointersOn?.(state.id) });
  const known = templatesOf(wrapper);
  const isRead = (page: Page) =>
    known && !page.examples && extract(known, page, job.extraction).warnings.every(isStanding);
  if (pages.every(isRead)) return undefined;
  // What is not found, or is a guess, is told of the table as a whole.
  const onWarning = (warning: LearnWarning) => warning.code.startsWith('example') && lesson.onWarning?.(warning);
  try {
    return learn(pages, { maxBytes, maxDepth, schema: schemaSoughtBy(wrapper), onWarning });
  } catch (error) {
    if (!(error instanceof WrapperError)) throw error;
    if (pages.some(({ examples }) => examples))
      lesson.onWarning?.({ code: 'example-not-found', message: error.message });
    return undefined;
  }
}

/** `given` reads pages alone, and comes back with the templates that were learnt. */
export async function learnSchemaRound(job: Job, given: Wrapper, lesson: SchemaLesson): Promise<SchemaLearning> {
  const members = await survey(job, lesson);
  const groups = templatesAmong(members);
  const isVouchedFor = (group: readonly Member[]) => group.some((page) => lesson.vouchedFor?.has(idOf(page)));
  const schema = schemaSoughtBy(given) as Schema;
  const firsts = groups.map((group) => (isVouchedFor(group) ? [] : spread(group, VOTERS.first)));
  const { refused, counts } = await votesOf(job, schema, firsts.flat());
  const isRow = (page: Member) => lesson.rows?.has(idOf(page)) ?? false;
  const countOf = (voters: readonly Member[]) => Math.max(0, ...voters.map((voter) => counts.get(voter) ?? 0));
  // Other fields make rows no other kind of page, unless other pages have more of those fields.
  const [olds, news] = [
    firsts.flat().filter(isRow),
    firsts.flat().filter((page) => !isRow(page) && !refused.has(page)),
  ];
  const doRowsStay = countOf(olds) > 0 && countOf(olds) >= countOf(news);

  const [kin, models, records]: [Member[][], Member[][], NewRecord[]] = [[], [], []];
  for (const [nth, group] of groups.entries()) {
    const against = firsts[nth].flatMap((voter) => refused.get(voter) ?? []);
    const isDivided = against.length > 0 && against.length < firsts[nth].length;
    const voted = isDivided
      ? await divided(job, schema, group)
      : { model: against.length > 0 ? [] : group, others: against.length > 0 ? group : [] };
    const staying = doRowsStay ? group.filter(isRow) : [];
    const others = voted.others.filter((page) => !staying.includes(page));
    const model = others.length < voted.others.length ? staying : voted.model;
    for (const { state } of others)
      records.push(unmatchedRecord(job, state, unmatchedResult(state.source, against[0].code, against[0].message)));
    if (model.length === 0) continue;
    kin.push(group.filter((page) => !others.includes(page)));
    models.push(model);
  }

  const needsRules = (group: readonly Member[]) => group.some(({ examples }) => examples);
  const templates = models.filter((group) => group.length > 1 || needsRules(group));
  const sampleIds: number[] = [];
  let wrapper = given;
  for (const [done, group] of templates.entries()) {
    if ((wrapper.earlier?.length ?? 0) >= MAX_TEMPLATES && !needsRules(group)) continue;
    job.onProgress?.({ stage: 'learn', done, total: templates.length });
    await nextTurn();
    job.signal?.throwIfAborted();
    const learnt = await learnTemplate(job, wrapper, group, lesson);
    // With no landmarks, it would take every page for its own.
    if (!learnt?.template.landmarks.length) continue;
    wrapper = withTemplate(wrapper, learnt);
    sampleIds.push(...spread(group, KEPT_SAMPLES).map(idOf));
  }
  const areShells = members.filter(({ isShell }) => isShell).length * 2 > members.length;
  return { wrapper, members: kin.flat(), pageIds: kin.flat().map(idOf), sampleIds, records, areShells };
}
