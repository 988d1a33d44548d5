import type { PageView } from '@ternary/server/types';
import type { ComponentChildren, VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { pagePath, tablePath } from '../paths.js';
import { useKeys } from '../shell/use-keys.js';
import { Icon, IconButton } from '../ui/icon.js';
import { isWebAddress, moment, pageName } from '../wording.js';

interface PageBarProps {
  readonly site: number;
  readonly view: PageView;
  readonly children?: ComponentChildren;
}

export function PageBar({ site, view, children }: PageBarProps): VNode {
  const { route } = useLocation();
  const go = (page: number | null) => page !== null && route(pagePath(tablePath(site, view.table), page));
  useKeys({ '[': () => go(view.previous), ']': () => go(view.next) });
  return (
    <header class="page-bar">
      <IconButton
        icon="left"
        label="Previous page"
        disabled={view.previous === null}
        onClick={() => go(view.previous)}
      />
      <IconButton icon="right" label="Next page" disabled={view.next === null} onClick={() => go(view.next)} />
      <div class="grow">
        <h2 class="line">{view.title || pageName(view.source)}</h2>
        <p class="quiet line" title={`Stored ${moment(view.fetchedAt)}`}>
          {view.source}
        </p>
      </div>
      {view.result.lastSeen && <span class="badge doubt">Last seen {moment(view.result.lastSeen)}</span>}
      {children}
      {isWebAddress(view.source) && (
        <a
          class="icon-button"
          href={view.source}
          target="_blank"
          rel="noreferrer noopener"
          title="Open the live page"
          aria-label="Open the live page"
        >
          <Icon name="external" />
        </a>
      )}
    </header>
  );
}
