import type { ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { sitePath } from '../paths.js';
import { Choice } from '../ui/choice.js';
import { submitting } from '../ui/forms.js';
import { Icon } from '../ui/icon.js';
import { Failure } from '../ui/states.js';
import { useQuery } from '../ui/use-query.js';
import { count, siteName } from '../wording.js';
import { addressesIn, areHomePages, byHost } from './addresses.js';
import { Consequences, CrawlFields, WantFields } from './option-fields.js';
import { firstRequest, type Options, optionsOf, requestAgain } from './options.js';
import { useStart } from './use-scrape.js';

const MAX_LINES = 6;
const DEFAULT_MAX_PAGES = 1000;

type Reach = 'pages' | 'sites';

interface FormProps {
  readonly sites: readonly Site[];
  /** Called after several scrapes were started, since no one of them is then gone to. */
  readonly onStarted: () => void;
}

function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function ScrapeForm({ sites, onStarted }: FormProps): VNode {
  const [text, setText] = useState(useQuery().get('url').replaceAll(' ', '\n'));
  const [edits, setEdits] = useState<Partial<Options>>({});
  const [chosenReach, setReach] = useState<Reach>();
  const { run, isBusy, error } = useAction();
  const start = useStart();
  const { addresses, stray } = addressesIn(text);
  const reach = chosenReach ?? (areHomePages(addresses) ? 'sites' : 'pages');
  const isList = addresses.length > 1 && reach === 'pages';
  const groups = isList ? [addresses] : byHost(addresses);
  const siteAt = (urls: readonly string[]) => sites.find((site) => site.isOnWeb && site.address === urls.join(' '));
  const known = groups.length === 1 ? siteAt(groups[0]) : undefined;
  const ofList = isList && {
    depth: '0',
    ...(addresses.length > DEFAULT_MAX_PAGES && { maxPages: `${addresses.length}` }),
  };
  const optionsFor = (site: Site | undefined): Options => ({ ...optionsOf(site?.spec), ...ofList, ...edits });
  const fields = {
    options: optionsFor(known),
    onChange: (change: Partial<Options>) => setEdits({ ...edits, ...change }),
  };

  function requestFor(urls: string[]): ScrapeRequest {
    const site = siteAt(urls);
    return site ? requestAgain(site, optionsFor(site)) : firstRequest(urls, optionsFor(site));
  }

  async function submit() {
    if (stray !== undefined || addresses.length === 0)
      throw new Error(`${stray ? `“${stray}” is no web address. ` : ''}Give one such as https://shop.example/.`);
    if (groups.length === 1) return start(requestFor(groups[0]));
    for (const [nth, urls] of groups.entries()) {
      await call('/jobs', { body: requestFor(urls) }).catch(({ message }) => {
        throw new Error(`${siteName(urls[0])} was not started. ${message}`);
      });
      // What is left in the box is what has yet to be started.
      setText(
        groups
          .slice(nth + 1)
          .flat()
          .join('\n'),
      );
      onStarted();
    }
  }

  return (
    <form class="stack" onSubmit={submitting(() => isBusy || run(submit))}>
      <div class="big-input">
        <Icon name="globe" />
        <textarea
          aria-label="Address of the site, or of many pages"
          placeholder="https://shop.example/, or paste a list"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          rows={Math.min(MAX_LINES, text.split('\n').length)}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={submitOnEnter}
        />
        <button type="submit" class="button primary" aria-disabled={isBusy}>
          Get tables
        </button>
      </div>
      <WantFields {...fields} />
      {addresses.length > 1 && (
        <div class="row wraps want">
          <Choice
            label="How far to go"
            value={reach}
            options={[
              ['pages', `Only these ${count(addresses.length, 'page')}`],
              ['sites', `Crawl ${count(byHost(addresses).length, 'site')} from them`],
            ]}
            onChange={setReach}
          />
        </div>
      )}
      {known && (
        <p class="quiet centred">
          You have <a href={sitePath(known.id)}>scraped this before</a>. Its stored options are filled in, and it keeps
          those that you change.
        </p>
      )}
      {groups.map(siteAt).map((site) => site && <Consequences key={site.id} site={site} options={optionsFor(site)} />)}
      <Failure error={error} />
      <details
        class="crawl-options"
        onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute('open', true)}
      >
        <summary>Crawl options</summary>
        <div class="card">
          <CrawlFields {...fields} />
        </div>
      </details>
    </form>
  );
}
