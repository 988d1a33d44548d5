// One engine in a process of its own, so that no other's garbage is collected on its time.
// Usage, through `fork`: engine.mjs NAME [FOLDER]. Its first message has the wrappers. To each further one, it answers
// with the CPU seconds of each site.
import { once } from 'node:events';
import { cpuSecondsOf, sitesIn } from './sites.mjs';

const SELECTORS = ['h1', '.price', 'table td', '#content p', 'ul li a'];
/** For the compiler to settle, as it has after the first seconds of a long batch. */
const WARM_UP_SECONDS = 4;

async function cheerioWith(options) {
  const { load } = await import('cheerio');
  return () => (page) => {
    const $ = load(page.toString(), options);
    return SELECTORS.map((selector) => $(selector).first().text());
  };
}

const ENGINES = {
  async Ternary() {
    const { extract } = await import('../../packages/wrapper/dist/index.js');
    return (wrapper) => (page) => extract(wrapper, page);
  },
  cheerio: () => cheerioWith(),
  'cheerio, htmlparser2 mode': () => cheerioWith({ xml: { xmlMode: false, decodeEntities: true } }),
};

const [name, folder] = process.argv.slice(2);
const [wrappers] = await once(process, 'message');
const scraperFor = await ENGINES[name]();
const sites = sitesIn(folder).map(({ pages }, nth) => ({ pages, scrape: scraperFor(wrappers[nth]) }));
const turn = () => sites.map(({ pages, scrape }) => cpuSecondsOf(() => pages.map(({ content }) => scrape(content))));
for (let seconds = 0; seconds < WARM_UP_SECONDS; ) seconds += turn().reduce((a, b) => a + b);
process.on('message', () => process.send(turn()));
process.send('ready');
