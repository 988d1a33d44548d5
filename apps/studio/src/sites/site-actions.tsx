// All that can be done to a site as a whole. What is not easily undone is asked about first.
import type { ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { sitePath } from '../paths.js';
import { OptionsDialog } from '../start/options-dialog.js';
import { useStart } from '../start/use-scrape.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { Question } from '../ui/question.js';
import { siteName } from '../wording.js';

const WAYS: readonly (readonly [string, string, ScrapeRequest])[] = [
  ['Fetch what changed', 'Or go on with a stopped scrape', {}],
  ['Fetch, and repair', 'Mends drifted tables without a review', { repair: true }],
  ['Use the stored pages', 'Fetches nothing', { offline: true }],
];

interface ActionsProps {
  readonly site: Site;
  readonly isBusy: boolean;
  readonly scrape: (options: ScrapeRequest) => void;
}

export function SiteActions({ site, isBusy, scrape }: ActionsProps): VNode {
  const { route } = useLocation();
  const start = useStart();
  const [question, ask] = useState<'options' | 'relearn' | 'remove'>();
  const onClose = () => ask(undefined);
  return (
    <>
      <button type="button" class="button" disabled={isBusy} onClick={() => ask('options')}>
        <Icon name="sliders" /> Options
      </button>
      <Menu label={[<Icon key="icon" name="refresh" />, 'Scrape again']}>
        {WAYS.filter(([, , { offline }]) => offline || site.isOnWeb).map(([label, note, options]) => (
          <button key={label} type="button" class="noted" disabled={isBusy} onClick={() => scrape(options)}>
            {label} <small>{note}</small>
          </button>
        ))}
        <button type="button" class="noted" disabled={isBusy} onClick={() => ask('relearn')}>
          Learn the tables anew <small>Keeps what you taught; other columns may change</small>
        </button>
        <hr />
        <button type="button" class="danger" disabled={isBusy} onClick={() => ask('remove')}>
          Remove the site…
        </button>
      </Menu>
      {question === 'options' && <OptionsDialog site={site} onClose={onClose} />}
      {question === 'relearn' && (
        <Question
          title="Learn the tables anew?"
          verb="Learn anew"
          onConfirm={() => start({ site: site.id, offline: true, relearn: true })}
          onClose={onClose}
          text="The fields that you taught stay, and the others are chosen afresh from the stored pages. Each table keeps its earlier versions, which you can restore under Versions."
        />
      )}
      {question === 'remove' && (
        <Question
          title={`Remove ${siteName(site.address)}?`}
          verb="Remove it"
          isFinal
          onConfirm={() => call(sitePath(site.id), { method: 'DELETE' }).then(() => route('/'))}
          onClose={onClose}
          text="Its pages, tables, wrappers and history are deleted, and search no longer finds them. A watch of it has nothing more to tell. This cannot be undone."
        />
      )}
    </>
  );
}
