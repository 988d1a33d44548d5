import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon, IconButton } from './icon.js';

const SHOWN_MS = 6000;

export interface News {
  readonly text: string;
  /** What went wrong. */
  readonly caveat?: string;
  readonly undo?: () => void;
}

/** Tells what was done. With a caveat or a way back, it stays until it is dismissed. */
export function Toast({ news, onClose }: { news: News | undefined; onClose: () => void }): VNode {
  const stays = Boolean(news?.caveat || news?.undo);
  useEffect(() => {
    const timer = news && !stays ? setTimeout(onClose, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div role="status">
      {news && (
        <p class="toast">
          <Icon name={news.caveat ? 'warning' : 'check'} /> {news.text} {news.caveat}
          {news.undo && (
            <button type="button" class="undo" onClick={news.undo}>
              Undo
            </button>
          )}
          {stays && <IconButton icon="close" label="Dismiss" onClick={onClose} />}
        </p>
      )}
    </div>
  );
}
