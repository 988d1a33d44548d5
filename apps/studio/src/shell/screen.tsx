import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Icon, IconButton } from '../ui/icon.js';
import { Shortcuts } from './shortcuts.js';
import { toggleTheme } from './theme.js';
import { useKeys } from './use-keys.js';

interface ScreenProps {
  readonly title: string;
  readonly crumbs?: ComponentChildren;
  /** It fills the window, and its parts scroll by themselves. */
  readonly fills?: boolean;
  readonly children: ComponentChildren;
}

/** The top bar, and a view under it. */
export function Screen({ title, crumbs, fills, children }: ScreenProps): VNode {
  const { route } = useLocation();
  const [showsKeys, setShowsKeys] = useState(false);
  useEffect(() => {
    document.title = `${title} · Ternary`;
  }, [title]);
  useKeys({
    '/': () => {
      const box = document.getElementById('query');
      if (box) box.focus();
      else route('/search');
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
        <a class="search-link" href="/search" aria-label="Search">
          <Icon name="search" />
          <span class="grow">Search</span>
          <kbd>/</kbd>
        </a>
        <IconButton icon="keyboard" label="Keyboard shortcuts" class="roomy" onClick={() => setShowsKeys(true)} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
      </header>
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      {showsKeys && <Shortcuts onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
