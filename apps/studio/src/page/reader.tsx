// The one place where scraped markup is rendered.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { applyTheme, storedTheme, THEME_CHANGED } from '../shell/theme.js';
import stylesheet from '../styles/reader.css?url';

/** The server has already removed scripts and addresses. The sandbox and this policy hold even if it had not. */
function documentOf(html: string): string {
  const address = new URL(stylesheet, location.origin);
  const policy = `default-src 'none'; style-src ${address}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="stylesheet" href="${address}"><body>${html}`;
}

interface ReaderProps {
  readonly html: string;
  readonly onReady?: (page: Document) => void;
}

/** Give it a key for each page: a frame that loads a second document adds to the browser's history. */
export function Reader({ html, onReady }: ReaderProps): VNode {
  const [page, setPage] = useState<Document>();
  useEffect(() => {
    const follow = () => page && applyTheme(storedTheme(), page);
    addEventListener(THEME_CHANGED, follow);
    return () => removeEventListener(THEME_CHANGED, follow);
  }, [page]);
  return (
    <iframe
      class={page ? 'reader' : 'reader loading'}
      title="The stored page"
      sandbox="allow-same-origin"
      srcdoc={documentOf(html)}
      onLoad={({ currentTarget: { contentDocument } }) => {
        if (contentDocument?.URL !== 'about:srcdoc') return;
        applyTheme(storedTheme(), contentDocument);
        setPage(contentDocument);
        onReady?.(contentDocument);
      }}
    />
  );
}
