// The same job for Crawlee: follow every link on the site, and keep each page on disk.
// Usage: crawlee.mjs URL [--bare], where --bare keeps nothing on disk, not even the queue.
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';

const [url, flag] = process.argv.slice(2);
const isBare = flag === '--bare';
log.setLevel(LogLevel.WARNING);

const crawler = new CheerioCrawler(
  {
    minConcurrency: 4,
    maxConcurrency: 4,
    async requestHandler({ request, body, enqueueLinks, pushData }) {
      if (!isBare) await pushData({ url: request.loadedUrl, html: body });
      await enqueueLinks();
    },
  },
  new Configuration({ persistStorage: !isBare }),
);
await crawler.run([url]);
