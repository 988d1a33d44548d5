// Expressions that run in the page. They are text, since a bundler may rewrite functions to call code of its own.

/** The document and every open shadow tree in it, as `roots`, and all their elements, as `elements`. */
const WALK = `
  const roots = [document.documentElement ?? document];
  const elements = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      elements.push(element);
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }`;

export interface Extent {
  readonly parsed: boolean;
  readonly elements: number;
  readonly characters: number;
}

/** Gives an `Extent`. Amounts tell of new content, where a count of mutations would also tell of every animation. */
export const MEASURE: string = `(() => {${WALK}
  const characters = roots.reduce((sum, root) => sum + (root.textContent?.length ?? 0), 0);
  return { parsed: document.readyState !== 'loading', elements: elements.length, characters };
})()`;

/** Bounds the time that one scroll takes on a very long page, where the steps then get larger. */
const MAX_SCROLL_STEPS = 60;
/** New items arrive above the footer, which stays in view. So a scroll starts at least this many screens from the end. */
const RUN_UP_SCREENS = 5;

/**
 * Scrolls the window, and each pane with a scroll bar of its own, to the end. It goes a screen at a time, because
 * what triggers loading may sit above a tall footer and must come into view.
 */
export const SCROLL: string = `(async () => {${WALK}
  const isPane = (element) =>
    element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
  const panes = [document.scrollingElement, ...elements.filter(isPane)].filter(Boolean);
  const left = (pane) => pane.scrollHeight - pane.clientHeight - pane.scrollTop;
  for (const pane of panes) {
    pane.scrollBy({ top: Math.min(0, left(pane) - ${RUN_UP_SCREENS} * pane.clientHeight), behavior: 'instant' });
  }
  for (let steps = ${MAX_SCROLL_STEPS}; steps > 0 && panes.some((pane) => left(pane) >= 1); steps--) {
    for (const pane of panes) {
      pane.scrollBy({ top: Math.max(pane.clientHeight, left(pane) / steps), behavior: 'instant' });
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
})()`;

/**
 * Gives the page as HTML, with open shadow trees in the place where a reader sees them, or null when it is longer
 * than `maxLength`. If the page has changed its own address from `url`, a base element keeps its links right.
 */
export function serialize(url: URL, maxLength: number): string {
  return `(() => {
    const inert = document.implementation.createHTMLDocument();
    const holder = inert.createElement('div');
    const shown = (node) =>
      node instanceof HTMLSlotElement && node.assignedNodes().length > 0
        ? node.assignedNodes()
        : (node.shadowRoot ?? node).childNodes;
    const queue = document.documentElement ? [[document.documentElement, holder]] : [];
    for (const [node, parent] of queue) {
      if (node.localName === 'noscript') continue;
      const copy = parent.appendChild(inert.importNode(node, false));
      for (const child of shown(node)) queue.push([child, copy]);
    }
    if (document.baseURI.split('#')[0] !== ${JSON.stringify(url.href)}) {
      const base = holder.querySelector('base[href]') ?? inert.createElement('base');
      base.setAttribute('href', document.baseURI);
      if (!base.parentNode) holder.querySelector('head')?.prepend(base);
    }
    const html = (document.compatMode === 'BackCompat' ? '' : '<!DOCTYPE html>') + holder.innerHTML;
    return html.length > ${maxLength} ? null : html;
  })()`;
}
