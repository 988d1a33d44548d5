import type { Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.js';
import { Consequences, CrawlFields, WantFields } from './option-fields.js';
import { givesUpCrawl, type Options, optionsOf, requestAgain } from './options.js';
import { useStart } from './use-scrape.js';

/** A site's stored options. They are stored anew by the scrape that it starts. */
export function OptionsDialog({ site, onClose }: { site: Site; onClose: () => void }): VNode {
  const [options, setOptions] = useState(() => optionsOf(site.spec));
  const start = useStart();
  const fields = { options, onChange: (change: Partial<Options>) => setOptions({ ...options, ...change }) };
  return (
    <FormDialog
      title="Options"
      verb={!site.isOnWeb ? 'Make the tables' : givesUpCrawl(site, options) ? 'Start a new crawl' : 'Save and scrape'}
      onConfirm={() => start(requestAgain(site, options))}
      onClose={onClose}
    >
      <p class="quiet">They hold for every later scrape of this site, and for its watches.</p>
      <WantFields {...fields} />
      {site.isOnWeb && <CrawlFields {...fields} />}
      <Consequences site={site} options={options} />
    </FormDialog>
  );
}
