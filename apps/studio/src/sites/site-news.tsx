// What a site's latest run left undone, and the way on.
import type { ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { Banner } from '../ui/states.js';
import { count, figure } from '../wording.js';

/** How much further "Read the rest" may go, since the addresses that wait lead to more. */
const LIMIT_FACTOR = 10;

/** The stored options that decide which pages are read. */
export function optionsOf({ spec }: Site): string[] {
  return [
    spec.maxPages !== undefined && `at most ${count(spec.maxPages, 'page')}`,
    spec.depth !== undefined && `${count(spec.depth, 'link')} deep`,
    spec.stayUnderPath && 'under the address’s path',
    spec.include?.length && `only ${spec.include.join(' ')}`,
    spec.exclude?.length && `not ${spec.exclude.join(' ')}`,
    spec.render && 'with JavaScript',
    (spec.cookieFile || spec.headerFiles || spec.secretHeaders || spec.hasPassword) && 'with a log-in',
  ].filter((words) => typeof words === 'string');
}

export function SiteNews({ site, scrape }: { site: Site; scrape: (options: ScrapeRequest) => void }): VNode {
  const { state, queued, maxPages, pages, kept, unread, failure, isOnWeb } = site;
  const isAtLimit = state !== 'interrupted' && state !== 'failed';
  const more = isAtLimit ? { maxPages: LIMIT_FACTOR * (maxPages ?? pages) } : {};
  const cause = site.misses.find(({ type, reason }) => type === 'failed' && reason !== 'not-found')?.message;
  return (
    <>
      {queued > 0 && state !== 'failed' && (
        <Banner tone="doubt">
          <p class="grow">
            The tables are partial: the crawl{' '}
            {isAtLimit ? `reached its limit of ${figure(maxPages ?? pages)} pages` : 'ended'} with{' '}
            {count(queued, 'address', 'addresses')} still to read.
          </p>
          {isOnWeb && (
            <button type="button" class="link" onClick={() => scrape(more)}>
              {isAtLimit ? 'Read the rest' : 'Go on'}
            </button>
          )}
        </Banner>
      )}
      {site.partial
        .filter(({ code }) => code !== 'page-limit')
        .map(({ code, table, source, message, option }) => (
          <Banner key={`${code} ${table}`} tone="doubt">
            <p class="grow">
              {table ? `The table ${table} is` : 'The tables are'} partial. {source}: {message}
            </p>
            {isOnWeb && option === 'render' && (
              <button type="button" class="link" onClick={() => scrape({ render: true })}>
                Read the rest with a browser
              </button>
            )}
          </Banner>
        ))}
      {kept > 0 && (
        <Banner tone="doubt">
          <p class="grow">
            The rows of {count(kept, 'page')} are kept from an earlier scrape, and marked so.
            {unread > 0 && !failure && ` ${count(unread, 'known page')} could not be read. ${cause ?? ''}`}
          </p>
        </Banner>
      )}
    </>
  );
}
