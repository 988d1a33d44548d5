// Where the user was in a list of hits. The browser cannot bring that back itself, since the hits arrive after Back.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';

interface Place {
  readonly scrollY: number;
  /** Of the link that was followed. */
  readonly href?: string | null;
}

const placeInHistory = (): Place | undefined => history.state?.place;

let followedLast: Place['href'];

/** Whether Back leads from this address to the hits. In a new tab it does not. */
export const wasFollowed = (url: string): boolean => url === followedLast;

/** For clicks in the view, which is how it is left, also by keyboard. */
export function keepPlace({ target }: MouseEvent): void {
  const href = target instanceof Element ? target.closest('a')?.getAttribute('href') : undefined;
  followedLast = href;
  history.replaceState({ place: { scrollY, href } satisfies Place }, '');
}

/** Once the hits are there, goes back to the place. In a new list the focus goes to `start`, unless it is still of use. */
export function usePlace(isReady: boolean, start: RefObject<HTMLElement | null>): void {
  const { url, query } = useLocation();
  const last = useRef<{ offset?: string }>(undefined);
  useLayoutEffect(() => {
    if (!isReady) return;
    const [place, before] = [placeInHistory(), last.current];
    last.current = { offset: query.offset };
    const followed = [...document.querySelectorAll<HTMLElement>('main a')].find(
      (link) => link.getAttribute('href') === place?.href,
    );
    const { activeElement } = document;
    const isLost =
      activeElement === document.body || (before?.offset !== query.offset && activeElement?.closest('.pager'));
    if (followed) followed.focus({ preventScroll: true });
    else if (before && isLost) start.current?.focus({ preventScroll: true });
    if (place) scrollTo(0, place.scrollY);
    else if (before) scrollTo(0, 0);
  }, [url, isReady]);
}
