import type { FailureReason, Refusal } from './errors.js';
import type { FetchedPage, Validators } from './fetcher.js';
import type { Listing } from './json-paging.js';
import type { RenderedOutline } from './rendered.js';

/** How far the pages of an API have been followed. */
export interface Walk extends Pick<Listing, 'total' | 'hasMore'> {
  /** The records on the pages before this one. */
  readonly seen: number;
  /** How many pages in a row, just before this one, were empty. */
  readonly empties?: number;
  /** Addresses to try if this one gives nothing new. */
  readonly others: readonly string[];
}

/** How the crawl came to a URL. A frontier keeps it as JSON and need not look inside. */
export interface Trail {
  /** Absent for a link or an entry of a sitemap. A `guess` is a sitemap that nothing has named. */
  readonly role?: 'seed' | 'sitemap' | 'guess';
  /** Links followed from a seed. */
  readonly depth: number;
  /** The same, without steps of pagination. */
  readonly level: number;
  readonly referrer?: string;
  /** On a page of search results: the source of its seed. */
  readonly search?: string;
  /** Whether its links are not to be followed. */
  readonly isLeaf?: boolean;
  /** Whether it is a page, whichever other it names as canonical. */
  readonly standsAlone?: boolean;
  /** Requests for it that have failed. */
  readonly tries?: number;
  /** Steps along a calendar or a page count since the last that brought anything new. */
  readonly idle?: number;
  /** The digest of what the page before it said. */
  readonly gist?: string;
  /** Filters that links have added to the query of a list. */
  readonly filters?: number;
  /** Whether it is the next page of a numbered list. */
  readonly isNext?: true;
  /** The body to POST for it. */
  readonly form?: string;
  /** Set on a further page of an API or a feed. */
  readonly walk?: Walk;
}

export interface QueuedUrl {
  readonly url: string;
  readonly state: 'queued';
  /** URLs are taken by round, and within a round in the order in which they were last queued. */
  readonly round: number;
  readonly trail: Trail;
}

/** Where a URL led that gave no page of its own, because it redirected or was a duplicate. */
export interface Lead {
  /**
   * The normalized address that stands for it: the original of a duplicate, or else the last hop, also one that was
   * refused or failed. A hop that has a turn of its own is not followed, so its record may lead further.
   */
  readonly leadsTo?: string;
  /** Set if it redirected. `permanent` means that every hop was a 301 or a 308. */
  readonly redirect?: 'permanent' | 'temporary';
}

/** `done` without a headline is a URL that needs no report, such as a sitemap or a redirect to a page. */
export type UrlRecord =
  | QueuedUrl
  | (Lead & { readonly url: string; readonly state: 'done'; readonly headline?: string })
  | (Lead & Refusal & { readonly url: string; readonly state: 'skipped' })
  | (Lead &
      Refusal<FailureReason> & {
        readonly url: string;
        readonly state: 'failed';
        /** Set for a seed or a sitemap that may answer another time: any part of the site may lie behind it. */
        readonly isGap?: boolean;
      });

/** What is known of a URL that has been met. */
export interface Standing {
  readonly state: UrlRecord['state'];
  readonly reason?: string;
  readonly headline?: string;
}

export interface VisitedPage extends FetchedPage {
  readonly validators: Validators;
  /** That of the fetcher. The validators hold for no other visitor. */
  readonly visitor?: string;
  readonly outline: RenderedOutline;
  /** Whether the server answered 304, so that all this came from `earlierPage`. */
  readonly unchanged: boolean;
}

/** All that one URL's turn changes. No URL occurs twice in it. */
export interface Step {
  /** `was` is the state that a record replaces, and is absent for a new URL. */
  readonly records: readonly { readonly record: UrlRecord; readonly was?: Standing['state'] }[];
  readonly notes: ReadonlyMap<string, string>;
  readonly page?: VisitedPage;
}

/** Of the whole crawl, across restarts. */
export interface CrawlProgress {
  readonly pages: number;
  readonly queued: number;
  /** URLs in any state. */
  readonly known: number;
}

/**
 * The whole state of a crawl, which keeps none of its own that it could not lose. One crawl uses it at a time. Reads
 * may overlap each other and a commit, of which they may see all or nothing. Commits follow each other.
 */
export interface Frontier {
  /** Begins a sitting. URLs that were taken and not settled can be taken again. */
  open(): Promise<CrawlProgress>;
  /**
   * The next queued URLs up to `lastRound` that this sitting has not taken. They stay queued until a step settles
   * them. A URL that is queued ahead of one that was taken may be left out, so a cursor is enough to implement this.
   */
  take(count: number, lastRound: number): Promise<QueuedUrl[]>;
  /** Leaves out the URLs that have not been met. */
  lookUp(urls: readonly string[]): Promise<Map<string, Standing>>;
  /** Notes are short texts that the crawl keeps for itself, such as which URL had a body first. */
  recall(keys: readonly string[]): Promise<Map<string, string>>;
  /** Applies all of a step or none of it. */
  commit(step: Step): Promise<CrawlProgress>;
  /** Applies all of these steps, in order, or none. With this, the steps that end during one commit share the next. */
  commitAll?(steps: readonly Step[]): Promise<CrawlProgress>;
  /** What the server said of this page to this visitor in an earlier crawl. Without this, no request is conditional. */
  validatorsOf?(url: string, visitor?: string): Promise<Validators | undefined>;
  /** Whether the page was just fetched for this visitor, by a crawl that this one has replaced. It is not asked for again. */
  isCurrent?(url: string, visitor?: string): Promise<boolean>;
  /** The page that those two are about. */
  earlierPage?(url: string): Promise<VisitedPage | undefined>;
}

export function progressAfter(before: CrawlProgress, step: Step): CrawlProgress {
  let { queued, known } = before;
  for (const { record, was } of step.records) {
    queued += Number(record.state === 'queued') - Number(was === 'queued');
    known += Number(was === undefined);
  }
  return { pages: before.pages + Number(step.page !== undefined), queued, known };
}
