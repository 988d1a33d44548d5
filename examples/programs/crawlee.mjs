// Crawlee finds and fetches the pages, and Ternary reads them: the handler has no selectors.
//
//   npm install @crawlee/cheerio @ternary/wrapper
//   ternary learn examples/shop/products -o product.json
//   node crawlee.mjs product.json https://shop.example/
import { readFileSync } from 'node:fs';
import { CheerioCrawler } from '@crawlee/cheerio';
import { extract, parseWrapper } from '@ternary/wrapper';

const [file, start] = process.argv.slice(2);
const wrapper = parseWrapper(readFileSync(file));

const crawler = new CheerioCrawler({
  maxRequestsPerCrawl: 1000,
  respectRobotsTxtFile: true,
  async requestHandler({ request, body, enqueueLinks, pushData, log }) {
    const result = extract(wrapper, { content: body, url: request.loadedUrl });
    // A page of another kind, such as a category, is `unmatched`. A `drifted` one has values that are in doubt.
    if (result.status !== 'unmatched') await pushData(result);
    if (result.status === 'drifted') log.warning(`${result.source}: ${result.warnings[0].message}`);
    await enqueueLinks();
  },
});

await crawler.run([start]);
await crawler.exportData('products.json');
