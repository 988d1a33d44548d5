import { CrawlerError, createHttpFetcher, type Fetcher, type HttpFetcherOptions } from '@ternary/crawler';
import { createTransport, identityOf, parseWebUrl } from '@ternary/crawler/internal';
import { AssetCache } from './asset-cache.js';
import { findChromium } from './find-chromium.js';
import { launch, type Session } from './launch.js';
import { DEFAULT_MAX_SCROLLS, DEFAULT_SETTLE_MS, wholeNumber } from './limits.js';
import { NewCookies } from './new-cookies.js';
import { Replay } from './replay.js';
import { Visit, type VisitSettings } from './visit.js';

export interface BrowserFetcherOptions extends HttpFetcherOptions {
  /** The path or the command of Chromium, Chrome or Edge. Default: `TERNARY_BROWSER`, or one that is installed. */
  readonly executablePath?: string;
  /** Default: true, except for root, as whom Chromium starts only without it. */
  readonly useSandbox?: boolean;
  /** How long a page must be quiet to count as finished. Default: 500. */
  readonly settleMs?: number;
  /** The most times to make a page's list longer, by scrolling to its end or by pressing its pager. Default: 100. */
  readonly maxScrolls?: number;
  /** Start the browser only when a page needs it. `fetch` then rejects if it does not start. */
  readonly isLazy?: boolean;
  /** Told when something that a page asked for was refused or did not come. The page is rendered without it. */
  readonly onSubrequestError?: (url: URL, error: CrawlerError) => void;
}

/** A fetcher that renders pages in Chromium, which runs until `close`. Rejects with a `BrowserError` if none starts. */
export async function createBrowserFetcher(options: BrowserFetcherOptions = {}): Promise<Fetcher> {
  const files = createHttpFetcher(options);
  const settings: VisitSettings = {
    transport: createTransport(options),
    cache: new AssetCache(),
    namedOrigins: new Set(options.namedUrls?.flatMap((url) => (URL.canParse(url) ? new URL(url).origin : []))),
    onSubrequestError: options.onSubrequestError,
    settleMs: wholeNumber('settleMs', options.settleMs ?? DEFAULT_SETTLE_MS),
    maxScrolls: wholeNumber('maxScrolls', options.maxScrolls ?? DEFAULT_MAX_SCROLLS),
    plain: files,
    habits: new Map(),
  };
  const launchOptions = {
    executablePath: findChromium(options.executablePath),
    sandbox: options.useSandbox ?? process.getuid?.() !== 0,
    userAgent: options.userAgent,
    login: options.login,
  };
  let session: Promise<Session> | undefined;
  let closed = false;
  const cookies = new NewCookies(options.login);

  /** After a crash, the next page starts another browser. */
  function running(): Promise<Session> {
    if (session) return session;
    const starting = launch(launchOptions);
    const forget = () => {
      if (session === starting) session = undefined;
    };
    starting.then(({ browser }) => browser.on('disconnected', forget), forget);
    session = starting;
    return starting;
  }

  const storage = options.login?.origins.filter(({ localStorage }) => localStorage.length > 0) ?? [];
  const { visitor, hasLogin } = identityOf(options, { renders: true, storage, maxScrolls: settings.maxScrolls });
  if (!options.isLazy) await running();
  return {
    userAgent: files.userAgent,
    visitor,
    showsRoutes: true,
    hasLogin: hasLogin || storage.length > 0,

    async fetch(address, request) {
      if (request.kind === 'file') return files.fetch(address, request);
      const replayed = await new Replay(files, parseWebUrl(address), request, settings).again();
      if (replayed) return replayed;
      const { browser, context } = await running();
      const visit = new Visit(address, request, settings);
      try {
        return await cookies.addTo(await visit.run(context), context);
      } catch (error) {
        if (visit.begun || closed || !(error instanceof CrawlerError) || error.code !== 'unreadable') throw error;
        // A browser that gives no tab has crashed, though word of that may still be on its way.
        await browser.close();
        const { context: fresh } = await running();
        return cookies.addTo(await new Visit(address, request, settings).run(fresh), fresh);
      }
    },

    async close() {
      closed = true;
      const closing = session?.catch(() => undefined);
      session = undefined;
      await (await closing)?.browser.close();
      await Promise.all([files.close(), settings.transport.close()]);
    },
  };
}
