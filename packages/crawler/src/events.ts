import type { FailureReason, Refusal } from './errors.js';
import type { FetchedPage } from './fetcher.js';
import type { CrawlProgress } from './frontier.js';

/** The fate of one URL. The frontier has recorded it by the time it is yielded. */
export type CrawlEvent =
  | ({
      readonly type: 'page';
      readonly page: FetchedPage;
      /** Whether the server answered 304, and the body is the one that the frontier had kept. */
      readonly unchanged: boolean;
    } & CrawlProgress)
  | (Refusal & { readonly type: 'skipped'; readonly url: string })
  | (Refusal<FailureReason> & { readonly type: 'failed'; readonly url: string });
