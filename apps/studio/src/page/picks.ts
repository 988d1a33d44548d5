// What the user points at in a stored page, and what can be read there.
export interface Pick {
  /** The text or image that was pointed at, then each element that it was widened to. The last one counts. */
  readonly trail: readonly HTMLElement[];
  /** The part of its text that was selected. */
  readonly part?: string;
}

export interface Reading {
  readonly kind: 'text' | 'link' | 'image';
  readonly text: string;
  readonly at: number;
}

export const LEAVES = '[data-text], [data-src]';

const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim();

export const tokenOf = (element: HTMLElement): number => Number(element.dataset.at);

export const pickedIn = ({ trail }: Pick): HTMLElement => trail[trail.length - 1];

export const pickAt = (element: HTMLElement | undefined): Pick | undefined => element && { trail: [element] };

function leavesIn(page: ParentNode): HTMLElement[] {
  return [...page.querySelectorAll<HTMLElement>(LEAVES)].filter(
    (leaf) => leaf.dataset.src !== undefined || leaf.textContent?.trim(),
  );
}

export function readingsOf(pick: Pick): Reading[] {
  const element = pickedIn(pick);
  const only = (selector: string) => {
    const within = element.querySelectorAll<HTMLElement>(selector);
    return element.closest<HTMLElement>(selector) ?? (within.length === 1 ? within[0] : undefined);
  };
  const [image, link] = [only('[data-src]'), only('[data-href]')];
  // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has gaps between blocks.
  const text = squeeze(pick.part ?? element.innerText);
  const all = [
    { kind: 'text', text, at: tokenOf(element) },
    image && { kind: 'image', text: image.dataset.src, at: tokenOf(image) },
    link && { kind: 'link', text: link.dataset.href, at: tokenOf(link) },
  ];
  return all.filter((reading): reading is Reading => Boolean(reading?.text));
}

/** The nearest element that holds more than is picked now. */
export function widen(pick: Pick): Pick | undefined {
  if (pick.part) return { trail: pick.trail };
  const element = pickedIn(pick);
  const held = Math.max(1, leavesIn(element).length);
  let parent = element.parentElement;
  while (parent?.dataset.at && leavesIn(parent).length <= held) parent = parent.parentElement;
  return parent?.dataset.at ? { trail: [...pick.trail, parent] } : undefined;
}

export function narrow({ trail }: Pick): Pick | undefined {
  return trail.length > 1 ? { trail: trail.slice(0, -1) } : pickAt(leavesIn(trail[0])[0]);
}

/** The next text or image that `accepts`, going round at the ends. */
export function step(
  page: Document,
  from: Pick | undefined,
  by: 1 | -1,
  accepts: (leaf: HTMLElement) => boolean = () => true,
): Pick | undefined {
  const leaves = leavesIn(page).filter(accepts);
  if (by < 0) leaves.reverse();
  const isBeyond = (leaf: HTMLElement) => !from || (tokenOf(leaf) - tokenOf(from.trail[0])) * by > 0;
  return pickAt(leaves.find(isBeyond) ?? leaves[0]);
}

/** What a click or a drag that ended on `target` means. */
export function pickFrom(target: Element): Pick | undefined {
  const selection = target.ownerDocument.getSelection();
  const part = squeeze(selection?.toString() ?? '');
  const node = part ? selection?.getRangeAt(0).commonAncestorContainer : target;
  // The page's nodes are of another realm, so `instanceof` says nothing about them.
  const element = node?.nodeType === Node.ELEMENT_NODE ? (node as Element) : node?.parentElement;
  const token = element?.closest<HTMLElement>('[data-at]');
  return token ? { trail: [token], ...(part && { part }) } : undefined;
}
