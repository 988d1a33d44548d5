// Expressions that run in the page. They are text, since a bundler may rewrite functions to call code of its own.

/** The document and every open shadow tree in it, as `roots`, and all their elements, as `elements`. */
export const WALK: string = `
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

/** Comments around each item of the page's main list. */
export const RECORD_MARKS = ['ternary-record', '/ternary-record'] as const;

/** Defines `copyOf`, which copies an element into the document `inert`, with open shadow trees where a reader sees them. */
export const COPY: string = `
  const inert = document.implementation.createHTMLDocument();
  const shown = (node) =>
    node instanceof HTMLSlotElement && node.assignedNodes().length > 0
      ? node.assignedNodes()
      : (node.shadowRoot ?? node).childNodes;
  function copyOf(root, standIns) {
    const holder = inert.createElement('div');
    const queue = [[root, holder]];
    for (const [node, parent] of queue) {
      const standIn = standIns?.get(node);
      const [start, end] = ${JSON.stringify(RECORD_MARKS)}.map((mark) => () => (standIn.isMain ? [inert.createComment(mark)] : []));
      for (const copy of standIn?.copies ?? []) parent.append(...start(), copy, ...end());
      if (standIn || node.localName === 'noscript') continue;
      const copy = parent.appendChild(inert.importNode(node, false));
      // A link's query is sent in the encoding of its page, and the copy will be UTF-8.
      if (document.characterSet !== 'UTF-8' && node.search && /[^ -~]/.test(node.getAttribute('href'))) copy.setAttribute('href', node.href);
      for (const child of shown(node)) queue.push([child, copy]);
    }
    return holder.firstChild;
  }`;

/**
 * Gives the page as HTML, with all the items that its lists have shown, or null when it is longer than `maxLength`.
 * If the page has changed its own address from `url`, a base element keeps its links right.
 */
export function serialize(url: URL, maxLength: number): string {
  return `(() => {${COPY}
    const root = document.documentElement && copyOf(document.documentElement, globalThis.lists?.standIns());
    globalThis.firstBase ??= document.baseURI;
    if (root && firstBase.split('#')[0] !== ${JSON.stringify(url.href)}) {
      const element = root.querySelector('base[href]') ?? inert.createElement('base');
      element.setAttribute('href', firstBase);
      if (!element.parentNode) root.querySelector('head')?.prepend(element);
    }
    const html = (document.compatMode === 'BackCompat' ? '' : '<!DOCTYPE html>') + (root?.outerHTML ?? '');
    return html.length > ${maxLength} ? null : html;
  })()`;
}
