// The pages that the speed benchmarks work on.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shopOf } from '../generated-shop.mjs';

export const FIELDS = 5;
const LABELLED_PAGES = 3;

export function generatedPages(count, scale) {
  const pageAt = shopOf(10_000, scale);
  return Array.from({ length: count }, (_, nth) => {
    const html = pageAt(`/product/${nth}`);
    const found = (pattern) => pattern.exec(html)[1];
    const values = {
      name: found(/<h1>(.*?)</),
      price: found(/<p class="price">(.*?)</),
      oak: found(/<th>oak<\/th><td>(.*?)</),
      glass: found(/<th>glass<\/th><td>(.*?)</),
      description: found(/"description"><p>(.*?)</),
    };
    return { content: Buffer.from(html), examples: nth < LABELLED_PAGES ? values : undefined };
  });
}

/** A site with a truth.json is taught from the values of its first pages, and one without is not. */
function siteIn(folder) {
  if (!existsSync(join(folder, 'truth.json'))) {
    const names = readdirSync(folder).filter((name) => /\.html?$/.test(name));
    return names.map((name) => ({ content: readFileSync(join(folder, name)) }));
  }
  const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  const entries = Object.entries(truth.pages).sort(([a], [b]) => (a < b ? -1 : 1));
  const labelled = entries.slice(0, Math.min(LABELLED_PAGES, entries.length - 1)).map(([, { values }]) => values);
  const fields = truth.fields.filter((field) => labelled.some((values) => values[field]?.length)).slice(0, FIELDS);
  const isList = (field) => labelled.some((values) => values[field]?.length > 1);
  const examplesIn = (values) =>
    Object.fromEntries(
      fields.map((field) => [field, isList(field) ? (values[field] ?? []) : (values[field]?.[0] ?? null)]),
    );
  return entries.map(([name], nth) => ({
    content: readFileSync(join(folder, 'pages', name)),
    examples: labelled[nth] && examplesIn(labelled[nth]),
  }));
}

/** `folder` has the pages of one site, or a folder for each of several. Without it, the one site is generated. */
export function sitesIn(folder) {
  if (!folder) return [{ name: 'generated', pages: generatedPages(200) }];
  const own = siteIn(folder);
  if (own.length > 0) return [{ name: basename(folder), pages: own }];
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => ({ name, pages: siteIn(join(folder, name)) }))
    .filter(({ pages }) => pages.length > 1);
}

/** Of all the process's threads, so that garbage collection counts. */
export function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
