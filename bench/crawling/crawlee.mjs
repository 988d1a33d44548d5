// The same jobs for Crawlee: follow every link on the site, and keep each page on disk.
// Usage: crawlee.mjs URL [--bare | SELECTOR...]. With --bare it keeps nothing on disk, not even the queue, and with
// selectors their texts in place of the page.
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';

const [url, ...rest] = process.argv.slice(2);
const isBare = rest[0] === '--bare';
log.setLevel(LogLevel.WARNING);

const textsOf = ($) => Object.fromEntries(rest.map((selector) => [selector, $(selector).first().text().trim()]));

const crawler = new CheerioCrawler(
  {
    minConcurrency: 4,
    maxConcurrency: 4,
    async requestHandler({ request, body, $, enqueueLinks, pushData }) {
      if (!isBare) await pushData({ url: request.loadedUrl, ...(rest.length > 0 ? textsOf($) : { html: body }) });
      await enqueueLinks();
    },
  },
  new Configuration({ persistStorage: !isBare }),
);
await crawler.run([url]);
