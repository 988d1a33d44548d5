// Whether a repair makes more cells wrong with no warning, or fewer right, than recovery alone.
//
//   node bench/repair-accuracy.mjs FOLDER
//
// FOLDER has a folder for each site, with `before/`, `after/` and a `truth.json` of both. docs/accuracy.md has the method. Build first.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract, learn, repair, WrapperError } from '../packages/wrapper/dist/index.js';

const fold = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
const keysOf = (value) => new Set([value ?? []].flat().map(fold).filter(Boolean));

function siteIn(folder) {
  const { fields, ...truth } = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  const [before, after] = ['before', 'after'].map((when) =>
    Object.entries(truth[when]).map(([name, page]) => ({ ...page, content: readFileSync(join(folder, when, name)) })),
  );
  const taught = fields.filter((field) => before.some(({ values }) => values[field]?.length));
  const isList = (field) => before.some(({ values }) => values[field]?.length > 1);
  const examplesOf = ({ values }) =>
    Object.fromEntries(
      taught.map((field) => [field, isList(field) ? (values[field] ?? []) : (values[field]?.[0] ?? null)]),
    );
  const titleOf = ({ values }) => keysOf(values[fields[0]]).values().next().value;
  const formerOf = (page) => before.find((old) => old.url === page.url || titleOf(old) === titleOf(page)) ?? before[0];
  return {
    taught,
    samples: before.map((page) => ({ content: page.content, examples: examplesOf(page) })),
    after: after.map((page) => ({ ...page, known: page.sameEntity ? examplesOf(formerOf(page)) : undefined })),
  };
}

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof WrapperError)) throw error;
  }
}

function cellsOf(wrapper, fields, { content, values }) {
  const { status, data, warnings } = extract(wrapper, content);
  return fields.map((field) => {
    const [found, wanted] = [keysOf(data[field]), keysOf(values[field])];
    const hits = [...found].filter((key) => wanted.has(key)).length;
    const isWarned = status === 'unmatched' || warnings.some((warning) => warning.field === field);
    const size = found.size + wanted.size;
    return { f1: size ? (2 * hits) / size : 1, isSilentlyWrong: found.size > 0 && hits === 0 && !isWarned };
  });
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of redesigned sites.');
const WAYS = {
  'all new pages, no known values': (pages) => pages.map(({ content }) => ({ content })),
  'all new pages, with known values': (pages) => pages.map(({ content, known }) => ({ content, examples: known })),
  'the other new pages, with known values': (pages, judged) =>
    pages.flatMap((page) => (page === judged ? [] : { content: page.content, examples: page.known })),
};
const cells = Object.fromEntries(Object.keys(WAYS).map((way) => [way, { before: [], after: [] }]));
for (const name of readdirSync(folder).filter((each) => existsSync(join(folder, each, 'truth.json')))) {
  const { taught, samples, after } = siteIn(join(folder, name));
  const unseen = after.filter(({ sameEntity }) => !sameEntity);
  const wrapper = unseen.length > 0 && unlessRefused(() => learn(samples));
  for (const page of wrapper ? unseen : []) {
    const before = cellsOf(wrapper, taught, page);
    for (const [way, chosen] of Object.entries(WAYS)) {
      const pages = chosen(after, page);
      if (pages.length === 0) continue;
      const repaired = unlessRefused(() => repair(wrapper, pages).wrapper);
      cells[way].before.push(...before);
      cells[way].after.push(...(repaired ? cellsOf(repaired, taught, page) : before));
    }
  }
}

const silentIn = (some) => some.filter(({ isSilentlyWrong }) => isSilentlyWrong).length;
const f1Of = (some) => Number((some.reduce((sum, { f1 }) => sum + f1, 0) / some.length).toFixed(3));
const rows = Object.entries(cells).map(([way, { before, after }]) => {
  if (silentIn(after) > silentIn(before)) process.exitCode = 1;
  const silent = { 'silently wrong before': silentIn(before), 'silently wrong after': silentIn(after) };
  return [way, { cells: before.length, 'F1 before': f1Of(before), 'F1 after': f1Of(after), ...silent }];
});
console.log('Cells of pages about other things than the samples, by what the wrapper was repaired from.');
console.table(Object.fromEntries(rows));
