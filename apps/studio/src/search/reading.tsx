import type { PageView } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Reader } from '../page/reader.js';
import { pagePath, tablePath } from '../paths.js';
import { useKeys } from '../shell/use-keys.js';
import { Icon, IconButton } from '../ui/icon.js';
import { OutsideLink } from '../ui/outside-link.js';
import { pageName } from '../wording.js';
import { type Marks, markIn, showMark } from './marks.js';

interface ReadingProps {
  readonly site: number;
  readonly view: PageView;
  /** What to mark, and the text around the mark to start at. */
  readonly forms: readonly string[];
  readonly near: string;
  readonly onLeave: () => void;
}

/** A stored page to read, with what a search found marked in it. */
export function Reading({ site, view, forms, near, onLeave }: ReadingProps): VNode {
  const { source, title, html, table, page } = view;
  const [shown, setShown] = useState<{ marks: Marks; nth: number }>();
  const total = shown?.marks.all.length ?? 0;
  const step = (by: number) => setShown((last) => last && { ...last, nth: (last.nth + by + total) % (total || 1) });
  useKeys({ n: () => step(1), p: () => step(-1), Escape: onLeave });
  useLayoutEffect(() => shown && showMark(shown.marks, shown.nth), [shown]);

  function start(stored: Document) {
    const marks = markIn(stored, forms, near);
    setShown({ marks, nth: marks.best });
    for (const text of stored.querySelectorAll<HTMLElement>('[data-text], [data-src]')) text.style.cursor = 'auto';
    // The frame has the focus, so that the arrow keys scroll it. The other keys are the studio's.
    stored.addEventListener('keydown', (event) => {
      if (!dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    });
    stored.defaultView?.focus();
  }

  return (
    <div class="reading">
      <header class="row wraps">
        <IconButton icon="left" label="Back to the hits (Esc)" onClick={onLeave} />
        <div class="grow title">
          <h1 class="line">{title || pageName(source)}</h1>
          <OutsideLink class="line quiet" to={source} />
        </div>
        <div class="row tools">
          <p class="quiet" role="status">
            {shown && forms.length > 0 && (total > 0 ? `Match ${shown.nth + 1} of ${total}` : 'Found in its data only')}
          </p>
          <IconButton icon="up" label="Previous match (p)" disabled={total < 2} onClick={() => step(-1)} />
          <IconButton icon="down" label="Next match (n)" disabled={total < 2} onClick={() => step(1)} />
          <a class="button" href={pagePath(tablePath(site, table), page)}>
            <Icon name="table" />
            See its record
          </a>
        </div>
      </header>
      <Reader html={html} onReady={start} />
    </div>
  );
}
