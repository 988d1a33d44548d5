import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.js';
import { Icon } from '../ui/icon.js';
import { ALLOWED_ORIGINS, allowImages } from './images.js';

/** `origins` are the hosts of the images among the rows on screen. */
export function ImagesButton({ origins }: { origins: readonly string[] }): VNode | null {
  const [asks, setAsks] = useState(false);
  const wanted = origins.filter((origin) => !ALLOWED_ORIGINS.includes(origin));
  const hide = () => allowImages(ALLOWED_ORIGINS.filter((origin) => !origins.includes(origin)));
  if (origins.length === 0) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => (wanted.length > 0 ? setAsks(true) : hide())}>
        <Icon name="image" /> <span class="roomy-text">{wanted.length > 0 ? 'Show images' : 'Hide images'}</span>
      </button>
      {asks && (
        <FormDialog
          title="Show images?"
          verb="Load them"
          onConfirm={() => allowImages([...ALLOWED_ORIGINS, ...wanted])}
          onClose={() => setAsks(false)}
        >
          <p>
            Your browser would fetch them from {wanted.length > 1 ? 'these hosts, which see' : 'this host, which sees'}{' '}
            your IP address, but not the studio’s. It holds until you close the browser.
          </p>
          <code class="expression">{wanted.map((origin) => new URL(origin).host).join(', ')}</code>
        </FormDialog>
      )}
    </>
  );
}
