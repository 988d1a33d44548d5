// Whether a page is of the template that a wrapper was learnt from, of a later design of it, or something else.
import { sumOf } from '../collections.js';
import type { Field, Layout, Template, Wrapper } from '../format.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { dataOf, isEmpty } from './fields.js';
import { compile, locate } from './locate.js';

/** With this share of the template's landmarks a page is familiar: its rules decide, and a field may be simply absent. */
export const FAMILIAR = 0.7;
/** So a schema's layout takes just the pages that are familiar to no other. */
const ALL_BUT_FAMILIAR = FAMILIAR - Number.EPSILON;

/** An optional row takes its label with it, so a missing label says less than a missing element. */
const LABEL = 0.5;

/** A template, and how much of it a page has. */
export interface TemplateMatch {
  readonly template: Template;
  /** The share of the template's landmarks that the page has. */
  readonly familiarity: number;
}

function weightOf(landmark: string): number {
  const form = compile(landmark);
  return 'landmarks' in form && form.landmarks[0][0]?.text !== undefined ? LABEL : 1;
}

function shareOn(page: ParsedPage, landmarks: readonly string[]): number {
  const present = landmarks.filter((landmark) => locate(landmark, page.whole) >= 0);
  return present.length && sumOf(present, weightOf) / sumOf(landmarks, weightOf);
}

export function matchTemplate(template: Template, page: ParsedPage): TemplateMatch {
  if (template.schema !== undefined) return { template, familiarity: ALL_BUT_FAMILIAR };
  return { template, familiarity: template.landmarks.length ? shareOn(page, template.landmarks) : 1 };
}

/** The share of the samples' header, footer and menus that a page has. */
export function chromeOn({ chrome = [] }: Template, page: ParsedPage): number {
  return shareOn(page, chrome);
}

/** A design that only lacks a field has a part of the landmarks of the one that had it. Whether the page has it again. */
function hasBack(earlier: Layout, later: Layout, page: ParsedPage): boolean {
  if (earlier.template.landmarks.length <= later.template.landmarks.length) return false;
  const isGone = ({ name }: Field) =>
    later.fields.some((each) => each.name === name && 'rules' in each && each.unplaced === 'gone');
  return !isEmpty(dataOf(earlier.fields.filter(isGone), page.whole));
}

/** The design, of those that a wrapper knows, that a page is most like. */
export function layoutFor(wrapper: Wrapper, page: ParsedPage): TemplateMatch & { layout: Layout } {
  const all = [wrapper, ...(wrapper.earlier ?? [])].map((layout) => ({
    layout,
    ...matchTemplate(layout.template, page),
  }));
  const isBetter = (each: (typeof all)[0], best: typeof each) =>
    each.familiarity > best.familiarity ||
    (each.familiarity === best.familiarity && hasBack(each.layout, best.layout, page));
  return all.reduce((best, each) => (isBetter(each, best) ? each : best));
}
