// What a site's latest run left undone, and the way on.
import type { Health, ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { useScrape } from '../start/use-scrape.js';
import { Banner, Failure } from '../ui/states.js';
import { count, figure } from '../wording.js';

/** How much further "Read the rest" may go, since the addresses that wait lead to more. */
const LIMIT_FACTOR = 10;

/** Of all the site's tables, or of the one that is named. */
export function PartialNews({ site, table: only }: { site: Site; table?: string }): VNode {
  const { state, queued, maxPages, pages, isOnWeb } = site;
  const { scrape, isBusy, error } = useScrape();
  const isAtLimit = state !== 'interrupted';
  const limit = maxPages ?? pages;
  const most = useResource<Health>(queued > 0 ? '/health' : null).value?.maxJobPages;
  const further = most === undefined ? undefined : Math.min(LIMIT_FACTOR * limit, most);
  const isAtMost = isAtLimit && further !== undefined && further <= limit;
  const subject = (table = only) => (only ? 'This table is' : table ? `The table ${table} is` : 'The tables are');
  const wayOn = (label: string, options: ScrapeRequest) =>
    isOnWeb && (
      <button type="button" class="link" disabled={isBusy} onClick={() => scrape({ site: site.id, ...options })}>
        {label}
      </button>
    );
  return (
    <>
      {queued > 0 && state !== 'failed' && state !== 'running' && (
        <Banner tone="doubt">
          <p class="grow">
            {subject()} partial: the crawl {isAtLimit ? `reached its limit of ${figure(limit)} pages` : 'ended'} with{' '}
            {count(queued, 'address', 'addresses')} still to read.
            {isAtMost && ' This server reads no more: start it with a higher --max-job-pages.'}
          </p>
          {isAtLimit
            ? further !== undefined && !isAtMost && wayOn('Read the rest', { maxPages: further })
            : wayOn('Go on', {})}
        </Banner>
      )}
      {site.partial
        .filter(({ code, table }) => code !== 'page-limit' && (!only || (table ?? only) === only))
        .map(({ code, table, source, message, option }) => (
          <Banner key={`${code} ${table}`} tone="doubt">
            <p class="grow">
              {subject(table)} partial. {source && `${source}: `}
              {message}
            </p>
            {option === 'render' && wayOn('Read the rest with a browser', { render: true })}
          </Banner>
        ))}
      <Failure error={error} />
    </>
  );
}

export function KeptNews({ site: { kept, unread, failure, misses } }: { site: Site }): VNode | null {
  const cause = misses.find(({ type, reason }) => type === 'failed' && reason !== 'not-found')?.message;
  return kept === 0 ? null : (
    <Banner tone="doubt">
      <p class="grow">
        The rows of {count(kept, 'page')} are kept from an earlier scrape, and marked as old.
        {unread > 0 && !failure && ` ${count(unread, 'known page')} could not be read. ${cause ?? ''}`}
      </p>
    </Banner>
  );
}
