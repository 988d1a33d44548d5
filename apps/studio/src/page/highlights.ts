import type { Place } from '@ternary/server/types';
import { isWithin } from '../fields.js';
import { LEAVES, tokenOf } from './picks.js';

export interface Highlight {
  readonly place: Place;
  readonly elements: readonly HTMLElement[];
}

function firstFrom(tokens: readonly HTMLElement[], at: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokenOf(tokens[middle]) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Tints what the places of the fields in `hues` cover, and names each field where it first stands. */
export function highlight(page: Document, places: readonly Place[], hues: ReadonlyMap<string, string>): Highlight[] {
  for (const element of page.querySelectorAll<HTMLElement>('[data-field]')) {
    for (const name of ['data-field', 'data-label', 'title']) element.removeAttribute(name);
  }
  const tokens = [...page.querySelectorAll<HTMLElement>('[data-at]')].sort((a, b) => tokenOf(a) - tokenOf(b));
  const named = new Set<string>();
  return places.flatMap((place) => {
    const hue = hues.get(place.field);
    const covered = tokens.slice(firstFrom(tokens, place.from), firstFrom(tokens, place.to));
    const leaves = covered.filter((token) => token.matches(LEAVES));
    // A value read from an attribute covers only its element's start.
    const elements = leaves.length > 0 ? leaves : covered.slice(0, 1);
    if (hue === undefined || elements.length === 0) return [];
    for (const element of elements) {
      element.title = element.title ? `${element.title}, ${place.field}` : place.field;
      if (element.dataset.field !== undefined) continue;
      element.dataset.field = place.field;
      element.style.setProperty('--hue', hue);
    }
    if (!named.has(place.field)) {
      const { dataset } = elements[elements.length - 1];
      dataset.label = [dataset.label, place.field.split('.').at(-1)].filter(Boolean).join(' · ');
      named.add(place.field);
    }
    return [{ place, elements }];
  });
}

export function elementsOf(highlights: readonly Highlight[], field: string, item?: number): HTMLElement[] {
  return highlights
    .filter(({ place }) => isWithin(place.field, field) && (item === undefined || place.items[0] === item))
    .flatMap(({ elements }) => elements);
}

/** The element around each record of the page's lists, unless records share one. */
export function recordsOf(highlights: readonly Highlight[], places: readonly Place[] = []): HTMLElement[] {
  const starts = new Map(places.map(({ field, items, from }) => [`${field}.${items[0]}`, from]));
  const holders = new Map<string, HTMLElement | null>();
  for (const { place, elements } of highlights) {
    const [list, own] = place.field.split('.');
    if (own === undefined || place.items.length === 0) continue;
    const key = `${list}.${place.items[0]}`;
    const whole = () => elements[0].parentElement?.closest<HTMLElement>(`[data-at="${starts.get(key)}"]`);
    let holder = holders.get(key) ?? whole() ?? elements[0].parentElement;
    for (const element of elements) while (holder && !holder.contains(element)) holder = holder.parentElement;
    holders.set(key, holder);
  }
  const uses = new Map<HTMLElement, Set<string>>();
  for (const [key, holder] of holders)
    if (holder) uses.set(holder, (uses.get(holder) ?? new Set()).add(key.split('.')[1]));
  return [...uses].flatMap(([holder, items]) => (items.size === 1 ? holder : []));
}

/** Gives `name` to these elements and to no others. */
export function flag(page: Document, name: string, elements: readonly Element[]): void {
  for (const element of page.querySelectorAll(`.${name}`)) element.classList.remove(name);
  for (const element of elements) element.classList.add(name);
}

/** Scrolls only the frame: `scrollIntoView` would move the studio around it too. */
export function reveal(element: HTMLElement | undefined): void {
  const frame = element?.ownerDocument.defaultView;
  if (!element || !frame) return;
  const { top, bottom } = element.getBoundingClientRect();
  if (top > frame.innerHeight * 0.85 || bottom < 0 || (top < 0 && bottom < frame.innerHeight / 4)) {
    frame.scrollBy(0, top - frame.innerHeight / 5);
  }
}
