// What runs in a page to follow its lists while they are scrolled and paged. It is text, as in page-scripts.ts.
import { COPY, WALK } from './page-scripts.js';

/** A page's longest lists are all followed, since only pressing shows which of them a button belongs to. */
const MAX_LISTS = 3;
/** A long item counts for no more characters than this, so that a page's three sections do not outweigh its list. */
const MAX_ITEM_WEIGHT = 80;
/** A list's controls are among so many elements before or after it. */
const MAX_DISTANCE = 120;
/** How long a virtual list may take to fill the screen. */
const MAX_FILL_MS = 1500;
/** New items arrive above the footer, which stays in view. So a scroll starts this many screens from the end. */
const RUN_UP_SCREENS = 5;

/** Something that a reader could press, near a list. */
export interface Control {
  readonly id: number;
  readonly label: string;
  /** What its markup calls it: its classes, id, title and handler. */
  readonly name: string;
  /** Tells its list from others, on any page of the template. */
  readonly list: string;
  /** Whether it follows the list closely, and is in no form with fields. */
  readonly isAtEnd: boolean;
}

/** What the script's `look` and `scroll` give. */
export interface Sighting {
  /** The distinct items that the lists have shown so far. */
  readonly items: number;
  /** Whether a scroll got further. */
  readonly hasMoved?: boolean;
}

const SCRIPT = `(() => {${COPY}
  const all = () => {${WALK}
    return elements;
  };
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const textOf = (element) => ((element.shadowRoot?.textContent ?? '') + element.textContent).replace(/\\s+/g, ' ').trim();
  const nameOf = (element) => element.localName + '.' + (element.classList[0] ?? '').replace(/\\d+/g, '');
  const shapeOf = (element) => element.localName + '>' + [...element.children].map(nameOf);
  const placeOf = (element) => (element && element !== document.body ? placeOf(parentOf(element)) + ' ' + element.localName : '');
  const homeOf = (element) => placeOf(element) + nameOf(element) + element.id.replace(/\\d+/g, '');
  const isShown = (element) => element.checkVisibility?.() ?? true;
  const isPane = (element) =>
    element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
  const paneOf = (element) =>
    !element || element === document.body ? document.scrollingElement : isPane(element) ? element : paneOf(parentOf(element));
  const topOf = (pane) => (pane === document.scrollingElement ? 0 : pane.getBoundingClientRect().top);
  const PRESSED = 'button, a, input[type=submit], input[type=button], [role=button], [onclick]';
  const leadsAway = (element) => !/^\\s*(#|javascript:|$)/i.test(element.closest('a[href]')?.getAttribute('href') ?? '');
  const isAllButton = (element) => {
    const button = element.querySelector(PRESSED);
    return button && !leadsAway(button) && textOf(button) === textOf(element);
  };
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  function listIn(parent) {
    if (parent.children.length < 3 || parent.closest('nav, header, footer, select, svg, [role=navigation]')) return [];
    const children = [...parent.children].filter((child) => !/^(p|script|style|h\\d|button)$/.test(child.localName) && textOf(child));
    const model = children[children.length >> 1];
    const isItem = (child) =>
      child.localName === model.localName && isShown(child) &&
      // The button for more may have the list's last row.
      !(!child.nextElementSibling && isAllButton(child) && !isAllButton(model)) &&
      ((name.at(-1) !== '.' && nameOf(child) === name) || shapeOf(child) === shape || /^(li|tr|article)$/.test(child.localName));
    const [name, shape] = model ? [nameOf(model), shapeOf(model)] : [];
    const items = model ? children.filter(isItem) : [];
    const weight = items.reduce((sum, item) => sum + Math.min(textOf(item).length, ${MAX_ITEM_WEIGHT}), 0);
    // The numbers of a pager are no records.
    if (items.length < 3 || items.every((item) => textOf(item).length < 3)) return [];
    // Nor are a page's parts, of which one holds nearly all.
    const whole = items.reduce((sum, item) => sum + textOf(item).length, 0);
    if (items.length < 6 && items.some((item) => textOf(item).length > 0.6 * whole)) return [];
    return { parent, tag: parent.localName, home: homeOf(parent), isItem, weight, records: new Map(), view: [] };
  }

  let lists;
  function findLists() {
    const found = all().flatMap(listIn).sort((a, b) => b.weight - a.weight);
    const chosen = [];
    const overlap = (a, b) => a.home === b.home || [...a.parent.children].some((child) => a.isItem(child) && child.contains(b.parent));
    for (const list of found)
      if (chosen.length < ${MAX_LISTS} && !chosen.some((other) => overlap(list, other) || overlap(other, list))) chosen.push(list);
    return chosen;
  }

  function viewOf({ tag, home, isItem }, elements) {
    const parents = elements.filter((element) => element.localName === tag && homeOf(element) === home);
    const items = parents.flatMap((parent) => [...parent.children].filter((child) => isItem(child) && textOf(child)));
    const pane = paneOf(parents[0]);
    const links = items.map((item) => (item.matches('a[href]') ? item : item.querySelector('a[href]'))?.href);
    const areLinked = links.every((link) => link && !link.includes('#') && link.startsWith('http')) && new Set(links).size === links.length;
    const counts = new Map();
    return items.map((element, nth) => {
      const [text, { top, left }] = [textOf(element), element.getBoundingClientRect()];
      counts.set(text, (counts.get(text) ?? 0) + 1);
      const y = Math.round(top - topOf(pane) + pane.scrollTop);
      return { element, text, link: areLinked ? links[nth] : undefined, key: text + ' ' + counts.get(text), y, spot: y + ' ' + Math.round(left) };
    });
  }

  /** An item whose text has changed is still that record if it has its link; or its element, while the list only grew; or its spot, in a scroll. */
  function note(list, view, isScrolling) {
    const { records } = list;
    const before = new Map(list.view.map((item) => [item.element, item]));
    const kept = view.filter(({ element }) => before.has(element));
    const hasGrown = kept.length === before.size && view.length > before.size && !list.isVirtual;
    const isTicking = 2 * kept.filter(({ element, text }) => before.get(element).text !== text).length < kept.length;
    const keys = new Set(view.map(({ key }) => key));
    const left = list.view.filter(({ key }) => !keys.has(key));
    const earlierOf = (item) =>
      left.find((old) =>
        item.link && old.link ? item.link === old.link
        : isScrolling ? old.spot === item.spot || (hasGrown && old.element === item.element && old.y <= item.y)
        : old.element === item.element && (hasGrown || (isTicking && old.spot === item.spot)),
      );
    const identityOf = ({ key, link }) => key + ' ' + (link ?? '');
    const isOtherPage = !isScrolling && 2 * left.length > list.view.length && 2 * view.filter((item) => !records.has(identityOf(item))).length > view.length;
    for (const item of isScrolling ? view.toSorted((a, b) => a.y - b.y) : view) {
      const identity = identityOf(item);
      // Two pages may each have a row that reads the same.
      if (isOtherPage && !item.link && records.has(identity)) records.set(records.size, records.get(identity)).delete(identity);
      const known = records.get(identity);
      item.record = known ?? earlierOf(item)?.record ?? { at: records.size };
      if (known) continue;
      records.set(identity, item.record);
      item.record.copy = copyOf(item.element);
    }
    list.view = view;
    list.isVirtual ||= isScrolling && recordsOf(list).length > view.length;
  }
  const recordsOf = ({ records }) => [...new Set(records.values())].sort((a, b) => a.at - b.at);

  function look(isScrolling) {
    if (!lists?.length) lists = findLists();
    const elements = lists.length > 0 ? all() : [];
    for (const list of lists) note(list, viewOf(list, elements), isScrolling);
    return { items: lists.reduce((sum, list) => sum + recordsOf(list).length, 0) };
  }

  const panes = () => [document.scrollingElement, ...all().filter(isPane)].filter(Boolean);
  const leftIn = (pane) => pane.scrollHeight - pane.clientHeight - pane.scrollTop;
  const listOf = (pane) => lists.find(({ view }) => view.length > 0 && paneOf(view[0].element.parentElement) === pane);
  const bottomOf = ({ view }) => Math.max(...view.slice(-500).map(({ y, element }) => y + element.offsetHeight));
  /** Whether the list has room for rows that are not there, and the screen has reached it. */
  function isHollow(pane) {
    const list = listOf(pane);
    const parent = list?.view[0].element.parentElement;
    if (!parent || bottomOf(list) >= pane.scrollTop + pane.clientHeight - 50) return false;
    const room = pane === document.scrollingElement ? parent.getBoundingClientRect().bottom + pane.scrollTop : pane.scrollHeight;
    const isFilled = pane !== document.scrollingElement && textOf(pane).length > 1.1 * textOf(parent).length;
    return room - bottomOf(list) > pane.clientHeight && !isFilled && !list.staysHollow;
  }

  let controls = [];
  function isControl(element) {
    if (leadsAway(element)) return false;
    const points = (each) => each && getComputedStyle(each).cursor === 'pointer';
    const looksSo = element.matches(PRESSED) || ((points(element) || /^\\d+$/.test(textOf(element))) && !element.querySelector('*') && !parentOf(element).closest(PRESSED));
    return looksSo && isShown(element) &&
      !element.closest(':disabled, [aria-disabled=true], .disabled, dialog, [role=dialog], label') &&
      !element.matches('[aria-haspopup], [aria-pressed=true], [role=tab], [role=switch], [download]');
  }

  return {
    look,

    runUp() {
      for (const pane of panes())
        pane.scrollBy({ top: Math.min(0, leftIn(pane) - ${RUN_UP_SCREENS} * pane.clientHeight), behavior: 'instant' });
    },

    /** Most of a screen further, or up to the list's last item, in the window and in each pane with a scroll bar. */
    async scroll() {
      const moved = panes().filter((pane) => {
        const [list, from] = [listOf(pane), pane.scrollTop];
        const skipped = list ? bottomOf(list) - from - pane.clientHeight : leftIn(pane) / 10;
        pane.scrollBy({ top: Math.max(0.8 * pane.clientHeight, skipped), behavior: 'instant' });
        return pane.scrollTop >= from + 1;
      });
      for (const start = performance.now(); ; ) {
        await frame();
        const sighting = look(true);
        const hollow = moved.filter(isHollow);
        if (performance.now() - start > ${MAX_FILL_MS}) for (const pane of hollow) listOf(pane).staysHollow = true;
        if (hollow.length === 0) return { ...sighting, hasMoved: moved.length > 0 };
      }
    },

    /** Those after each list, in order, and then those before it. */
    controls() {
      const elements = all();
      controls = lists.flatMap(({ view, home }) => {
        // A pager may be the list's last row.
        const items = view.map(({ element }) => element).filter((item) => /\\p{L}{2}/u.test(textOf(item)) && !item.matches('[class*=pag i], [class*=more i]'));
        if (items.length === 0) return [];
        const [first, last] = [elements.indexOf(items[0]), elements.indexOf(items.at(-1))];
        const after = elements.slice(last).filter((element) => !items.at(-1).contains(element) && isShown(element)).slice(0, ${MAX_DISTANCE});
        const before = elements.slice(Math.max(0, first - ${MAX_DISTANCE}), first).filter((element) => !element.contains(items[0]));
        const end = after.findIndex((element) => element.matches('footer, aside, h1, h2, h3, h4'));
        return [...after, ...before].flatMap((element, nth) => {
          if (!isControl(element)) return [];
          const hasFields = element.form?.querySelector('textarea, input:not([type=hidden], [type=submit], [type=button])');
          const said = (...names) => names.map((name) => element.getAttribute(name) ?? '').join(' ').trim();
          const label = textOf(element) || (element.localName === 'input' && element.value) || said('aria-label') || said('title');
          const name = said('class', 'id', 'name', 'rel', 'aria-label', 'title', 'onclick');
          return { element, label: label.slice(0, 100), name, list: home, isAtEnd: nth < (end < 0 ? after.length : end) && !hasFields };
        });
      });
      return controls.map(({ element, ...control }, id) => ({ ...control, id }));
    },

    press: (id) => controls[id].element.click(),

    /** For each item in the page, the elements to show in its place. The first of a list that has lost some stands for all. */
    standIns() {
      const standIns = new Map();
      for (const list of lists ?? []) {
        const records = recordsOf(list);
        const copies = records.length > list.view.length ? records.map(({ copy }) => copy.cloneNode(true)) : undefined;
        for (const [nth, { element }] of list.view.entries())
          standIns.set(element, { isMain: list === lists[0], copies: copies ? (nth === 0 ? copies : []) : [copyOf(element)] });
      }
      return standIns;
    },
  };
})()`;

/** The expression that calls one of the script's functions. The script is kept in the page's isolated world. */
export function onLists(call: 'look' | 'runUp' | 'scroll' | 'controls' | 'press', argument?: number | boolean): string {
  return `(globalThis.lists ??= ${SCRIPT}).${call}(${argument ?? ''})`;
}
