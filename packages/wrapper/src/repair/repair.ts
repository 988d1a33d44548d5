import { pagesOf } from '../arguments.js';
import { maxBy, spread } from '../collections.js';
import { decided } from '../decide.js';
import { WrapperError } from '../errors.js';
import { leavesOf } from '../examples.js';
import { extract } from '../extract.js';
import { FORMAT, type Layout, VERSION, type Wrapper } from '../format.js';
import { type LearnWarning, PAGES_SAMPLED, sampleOf } from '../learn.js';
import { sortPages } from '../main-template.js';
import { unplaced } from '../placement.js';
import { FAMILIAR, layoutFor } from '../run/familiarity.js';
import { templatesOf } from '../schema-layout.js';
import { type Page, type PageInput, type PageLimits, parsePage, parseTogether } from '../view/parsed-page.js';
import { assertWrapper } from '../wrapper-file.js';
import { joinAlike } from './designs.js';
import { missedMarks } from './marks.js';
import { ruledNamesake } from './namesakes.js';
import { type Relaid, relayout } from './relayout.js';
import { type FieldRepair, reportOn } from './report.js';
import { type Case, valueIn } from './scene.js';

/** A redesign may split one template into this many. */
const MAX_DESIGNS = 3;
/** Known values say more than a page without them, so fewer pages do than for learning. So many must have had each field. */
const PAGES_KNOWN = 16;
const PAGES_OF_FIELD = 4;
/** So many pages of a template tell whether it is of the wrapper's kind. */
const PAGES_TRIED = 4;

export interface RepairOptions extends PageLimits {
  /** Pages whose `examples` are a person's word. They overrule known values and guesses. */
  readonly taught?: readonly Page[];
  readonly onWarning?: (warning: LearnWarning) => void;
}

export interface Repair {
  readonly wrapper: Wrapper;
  readonly fields: readonly FieldRepair[];
}

type Given = Page & { readonly marks?: Page['examples'] };

const isKnown = (page: Given) => page.examples !== undefined;
const isMarked = (page: Given) => page.marks !== undefined;

const failure = (why: string) =>
  new WrapperError(
    'no-fields',
    `${why} Give pages of the wrapper's kind, with the values that they had before if you have them, or learn it again from examples.`,
  );

function withMarks(pages: readonly Page[], taught: readonly Page[]): Given[] {
  const nameOf = ({ source, url, content }: Page) => source ?? url ?? content;
  const marked = new Map(taught.map((page) => [nameOf(page), { ...page, examples: undefined, marks: page.examples }]));
  const given = pages.map((page) => ({ ...page, marks: marked.get(nameOf(page))?.marks }));
  for (const page of pages) marked.delete(nameOf(page));
  return [...given, ...marked.values()];
}

/** The groups of pages that are to be learnt, the main one first. Only known values show that a further one is of the wrapper's kind. */
function designsAmong(groups: readonly Given[][], wrapper: Wrapper, limits: PageLimits): Given[][] {
  const isNew = ([page]: readonly Given[]) => layoutFor(wrapper, parsePage(page, limits)).familiarity < FAMILIAR;
  const isRead = (page: Page) => extract(wrapper, page, limits).status !== 'unmatched';
  const readable = groups.filter((group) => group.some(isKnown) || spread(group, PAGES_TRIED).some(isRead));
  const isInDoubt = (group: readonly Given[]) =>
    spread(group, PAGES_TRIED).some((page) => extract(wrapper, page, limits).status !== 'ok');
  const urgency = (group: readonly Given[]) =>
    (isNew(group) ? 4 : 2 * Number(isInDoubt(group))) + Number(group.some(isKnown));
  const main = readable.length > 1 ? maxBy(readable, urgency) : readable.at(0);
  if (!main) throw failure('None of the pages looks like a later design of those that the wrapper was learnt from.');
  const further = readable.filter((group) => group !== main && group.filter(isKnown).length > 1 && isNew(group));
  return [main, ...further].slice(0, MAX_DESIGNS);
}

/** A spread of the pages, among which each field has a few that had it, however rare it is. */
function covering(pages: readonly Given[], { fields }: Wrapper): Given[] {
  const chosen = new Set(spread(pages, PAGES_KNOWN));
  for (const field of fields) {
    const has = ({ examples }: Given) => leavesOf(valueIn(examples, field)).length > 0;
    const more = pages.filter((page) => has(page) && !chosen.has(page));
    for (const page of more.slice(0, Math.max(0, PAGES_OF_FIELD - [...chosen].filter(has).length))) chosen.add(page);
  }
  return [...chosen];
}

function casesOf(group: readonly Given[], wrapper: Wrapper, limits: PageLimits): Case[] {
  const rest = group.filter((page) => !isMarked(page));
  const known = covering(rest.filter(isKnown), wrapper);
  const room = (known.length > 0 ? PAGES_KNOWN : PAGES_SAMPLED) - known.length;
  const chosen: Given[] = [
    ...group.filter(isMarked),
    ...known,
    ...spread(sampleOf(rest.filter((page) => !isKnown(page))), Math.max(0, room)),
  ];
  return [...parseTogether(chosen, limits).keys()].map(({ whole }, nth) => ({
    region: whole,
    known: chosen[nth].examples,
    marks: chosen[nth].marks,
  }));
}

/**
 * Relearns a wrapper from pages of a new design, keeping its fields' names and shape. A page's `examples` are the values
 * that it had before; those that it no longer has are ignored. The result still reads the old design.
 */
export function repair(wrapper: Wrapper, pages: readonly PageInput[], options: RepairOptions = {}): Repair {
  assertWrapper(wrapper);
  if (!templatesOf(wrapper))
    throw new WrapperError(
      'no-fields',
      'The wrapper reads each page alone, and has no rules to repair. Teach it by example.',
    );
  const { onWarning, taught = [] } = options;
  const sorted = sortPages(withMarks(pagesOf(pages), taught), options, ({ page, ...fault }) =>
    onWarning?.({ ...fault, source: page.source }),
  );
  const groups = joinAlike(sorted.groups, options);
  const designs = designsAmong(groups, wrapper, options);
  const { format, version, earlier = [], ...latest } = wrapper;
  let layouts: Layout[] = [latest, ...earlier];
  const done: (Relaid & { old: Layout; cases: Case[]; group: Given[] })[] = [];
  for (const group of designs) {
    const cases = casesOf(group, wrapper, options);
    const { layout, familiarity } = layoutFor(wrapper, cases[0].region.page);
    const nth = familiarity >= FAMILIAR ? 1 + earlier.indexOf(layout) : 0;
    // An earlier layout lacks the fields that were added since.
    const sources = (familiarity >= FAMILIAR ? [layouts[nth]] : layouts).map(({ fields }) => fields);
    const fields = wrapper.fields.map((field) => ruledNamesake(sources, field) ?? unplaced(field, true));
    const old = { fields, template: layouts[nth].template };
    const relaid = relayout(old, cases);
    if (relaid) done.push({ ...relaid, old, cases, group });
    if (relaid && !relaid.isNew) layouts = layouts.with(nth, relaid.layout);
  }
  if (done.length === 0) throw failure('No field could be placed on these pages.');
  const message = 'The page is not of the design that is being learnt, and was left out.';
  for (const page of groups.flatMap((group) => (done.some((each) => each.group === group) ? [] : group)))
    if (!isMarked(page)) onWarning?.({ code: 'other-template', message, source: page.source });

  const [current, ...before] = [...done.flatMap(({ layout, isNew }) => (isNew ? layout : [])), ...layouts];
  const repaired: Wrapper = {
    format: FORMAT,
    version: VERSION,
    ...current,
    ...(before.length > 0 && { earlier: before }),
  };
  for (const warning of taught.flatMap((page) => missedMarks(repaired, page, options))) onWarning?.(warning);
  const [{ old, outcomes, cases }] = done;
  const read = cases.map(({ region }) => region.page);
  return { wrapper: decided(repaired, read, wrapper), fields: reportOn(old.fields, outcomes, cases) };
}
