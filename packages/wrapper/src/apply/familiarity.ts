// Whether a page is of the template that a wrapper was learnt from, of a later design of it, or something else.
import { meanOf } from '../collections.js';
import type { Layout, Template, Wrapper } from '../format.js';
import type { ParsedPage } from '../page/parsed-page.js';
import { locate } from './locate.js';

/** With this share of the template's landmarks a page is familiar: its rules decide, and a field may be simply absent. */
export const FAMILIAR = 0.7;

function shareOn(page: ParsedPage, landmarks: readonly string[]): number {
  return meanOf(landmarks, (landmark) => locate(landmark, page.whole) >= 0);
}

/** The share of the template's landmarks that a page has. */
export function familiarityOf({ landmarks }: Template, page: ParsedPage): number {
  return landmarks.length ? shareOn(page, landmarks) : 1;
}

/** The share of the site's header, footer and menus that a page has. */
export function chromeOn({ chrome = [] }: Template, page: ParsedPage): number {
  return shareOn(page, chrome);
}

/** The design, of those that a wrapper knows, that a page is most like. */
export function layoutFor(wrapper: Wrapper, page: ParsedPage): { layout: Layout; familiarity: number } {
  const all = [wrapper, ...(wrapper.earlier ?? [])].map((layout) => ({
    layout,
    familiarity: familiarityOf(layout.template, page),
  }));
  return all.reduce((best, each) => (each.familiarity > best.familiarity ? each : best));
}
