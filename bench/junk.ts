// How often a real page is taken for junk, and junk for a real page.
// Usage: npx tsx --conditions ternary-source bench/junk.ts SITES DETAIL_PAGES
// SITES has a folder for each program and theme, named PROGRAM-THEME, with a site.warc. DETAIL_PAGES has a folder of pages
// for each site.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Arrival, archivedPages, savedPages, scrape } from '../packages/pipeline/src/index.js';
import { openStore, type Store } from '../packages/store/src/index.js';

const [sites, details] = process.argv.slice(2);
const reference = () => crypto.randomUUID().slice(0, 13);
const bare = (body: string) => `<html><head><title>Un instant</title></head><body>${body}</body></html>`;
const POLICY =
  '<p>Nous et nos partenaires stockons des informations sur votre appareil afin de mesurer votre audience.</p>';

/** The page's own header and footer, roughly, around a notice. */
function inTheme(html: string, notice: string): string {
  const parts = (tag: string) => new RegExp(`<${tag}[\\s>].*?</${tag}>`, 'is').exec(html)?.[0] ?? '';
  return bare(`${parts('nav')}<main>${notice}</main>${parts('footer')}`);
}

const JUNK: Record<string, (html: string) => string> = {
  maintenance: () => bare('<h1>Bientôt de retour</h1><p>Le site est en travaux.</p>'),
  challenge: () =>
    bare(`<h1>Vérification</h1><p>Identifiant : <code>${reference()}</code></p><script src="/c.js"></script>`),
  'consent wall': () => bare(`<h1>Vos choix</h1>${POLICY.repeat(25)}<button>Accepter</button>`),
  'error in the theme': (html) =>
    inTheme(html, `<h1>Désolé</h1><p>Une erreur est survenue. Référence ${reference()}</p>`),
  'log-in in the theme': (html) => inTheme(html, '<h1>Connexion</h1><form><input name=u><input type=password></form>'),
  'cut off at half': (html) => html.slice(0, html.length >> 1),
};

async function junkIn(store: Store, arrivals: readonly Arrival[]): Promise<string[]> {
  const site = await store.site('site');
  const source = savedPages('site', () => arrivals);
  await scrape(store, source, { index: false }, () => {}).catch((error) => {
    if (error.code !== 'junk') throw error;
  });
  const junk = [];
  for await (const { reason, source } of site.misses()) if (reason === 'junk') junk.push(source);
  return junk;
}

async function pagesOf(name: string): Promise<(Arrival & { type: 'page' })[]> {
  const pages = [];
  for await (const each of archivedPages(join(sites, name, 'site.warc'))) if (each.type === 'page') pages.push(each);
  const moved = (url: string) => `http://site.example${url.slice(new URL(url).origin.length)}`;
  return pages.map(({ page }) => ({
    type: 'page',
    page: { ...page, source: moved(page.source), url: moved(page.source) },
  }));
}

const redesigns = { pairs: 0, pages: 0, junk: 0 };
const names = readdirSync(sites);
for (const name of names) {
  const themes = names.filter((each) => each.split('-')[0] === name.split('-')[0]);
  if (themes.length < 2) continue;
  const [before, after] = [await pagesOf(name), await pagesOf(themes[(themes.indexOf(name) + 1) % themes.length])];
  const store = await openStore(':memory:');
  await junkIn(store, before);
  const junk = await junkIn(store, after);
  if (junk.length > 0) console.error(name, junk);
  redesigns.pairs++;
  redesigns.pages += after.filter(({ page }) => before.some((each) => each.page.source === page.source)).length;
  redesigns.junk += junk.length;
  await store.close();
}
console.log(`${redesigns.pairs} changes of theme: ${redesigns.junk} of ${redesigns.pages} known pages taken for junk`);

const tallies = Object.fromEntries(
  Object.keys(JUNK).map((kind) => [kind, { sites: 0, 'one page': 0, 'all pages': 0 }]),
);
for (const name of readdirSync(details)) {
  const files = readdirSync(join(details, name), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  const pages = files.map((file) => ({ source: file, content: readFileSync(join(details, name, file), 'utf8') }));
  const store = await openStore(':memory:');
  const withJunk = (count: number, spoil: (html: string) => string) =>
    junkIn(
      store,
      pages.map((page, nth) => ({
        type: 'page',
        page: nth < count ? { ...page, content: spoil(page.content) } : page,
      })),
    );
  if (await withJunk(0, String).catch(() => false)) {
    for (const [kind, spoil] of Object.entries(JUNK)) {
      tallies[kind].sites++;
      for (const [extent, count] of [
        ['one page', 1],
        ['all pages', pages.length],
      ] as const) {
        const isCaught = (await withJunk(count, spoil)).length === count;
        if (isCaught) tallies[kind][extent]++;
        else console.error(name, kind, extent);
        if (!isCaught) await withJunk(0, String);
      }
    }
  }
  await store.close();
}
console.table(tallies);
