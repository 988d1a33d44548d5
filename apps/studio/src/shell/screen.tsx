import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Icon, IconButton } from '../ui/icon.js';
import { Shortcuts } from './shortcuts.js';
import { toggleTheme } from './theme.js';
import { useKeys } from './use-keys.js';

const PLACES = [
  ['/compare', 'scales', 'Compare'],
  ['/watches', 'bell', 'Watches'],
] as const;

interface ScreenProps {
  readonly title: string;
  readonly crumbs?: ComponentChildren;
  /** It fills the window, and its parts scroll by themselves. */
  readonly fills?: boolean;
  readonly children: ComponentChildren;
}

let hasOpened = false;

/** The top bar, and a view under it. */
export function Screen({ title, crumbs, fills, children }: ScreenProps): VNode {
  const { route, path } = useLocation();
  const main = useRef<HTMLElement>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  useEffect(() => {
    document.title = `${title} · Ternary`;
  }, [title]);
  // The link that was followed has gone with its view, and the next Tab would start from the top bar.
  useEffect(() => {
    if (hasOpened && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    hasOpened = true;
  }, []);
  useKeys({
    '/': () => {
      const box = document.getElementById('query');
      if (!(box instanceof HTMLInputElement)) return route('/search');
      box.focus();
      box.select();
    },
    '?': () => setShowsKeys(true),
  });
  return (
    <div class={fills ? 'screen fills' : 'screen'}>
      <a class="skip button" href="#main">
        Skip to the content
      </a>
      <header class="top-bar">
        <nav class="crumbs" aria-label="Breadcrumb">
          <a class="brand" href="/" aria-label="Ternary: your sites">
            <img src="/icon.svg" alt="" width={24} height={24} />
            <span>Ternary</span>
          </a>
          {crumbs}
        </nav>
        <nav class="row places" aria-label="Across sites">
          {PLACES.map(([href, icon, label]) => (
            <a key={href} class="row" href={href} title={label} aria-current={path.startsWith(href) && 'page'}>
              <Icon name={icon} /> <span class="roomy-text">{label}</span>
            </a>
          ))}
        </nav>
        <a class="search-link" href="/search" aria-label="Search">
          <Icon name="search" />
          <span class="grow">Search</span>
          <kbd>/</kbd>
        </a>
        <IconButton icon="keyboard" label="Keyboard shortcuts" class="roomy" onClick={() => setShowsKeys(true)} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
      </header>
      <main ref={main} id="main" tabIndex={-1}>
        {children}
      </main>
      {showsKeys && <Shortcuts onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
