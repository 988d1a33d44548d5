// Labelled sites, split into pages to learn from and pages to read.
//
// A site has a truth.json that maps the file names under `before` and `after` (or `pages`) to `{values: {field: [text]}}`,
// and folders of those names.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { learn, parseWrapper, serializeWrapper, type Wrapper } from '../src/index.js';

export interface Labelled {
  readonly file: string;
  readonly values: Record<string, string[]>;
  readonly sameEntity?: boolean;
}

const TEACHING_PAGES = 3;
const PAGES_READ = 5;

function pagesOf(site: string, part: string): Labelled[] {
  const labels = JSON.parse(readFileSync(join(site, 'truth.json'), 'utf8'))[part] ?? {};
  return Object.keys(labels)
    .sort()
    .map((name) => ({ file: join(site, part, name), ...labels[name] }));
}

/**
 * Pages to learn from and pages to read: across a redesign in both directions; within one template; and `acrossSites`, from one
 * site to the next of its kind, as `book-a` and `book-b` are, which stands for the most thorough of redesigns.
 */
export function splitsOf(folder: string, name: string, acrossSites = false): [Labelled[], Labelled[]][] {
  const [pages, before, after] = ['pages', 'before', 'after'].map((part) => pagesOf(join(folder, name), part));
  const others = after.filter((page) => !page.sameEntity);
  if (!pages.length)
    return others.length
      ? [
          [before, others],
          [others, before],
        ]
      : [];
  const taught = Math.min(TEACHING_PAGES, pages.length - 1);
  if (!acrossSites) return [[pages.slice(0, taught), pages.slice(taught, taught + PAGES_READ)]];
  const kin = readdirSync(folder)
    .sort()
    .filter((other) => other !== name && other.startsWith(/^[a-z]+-/.exec(name)?.[0] ?? '/'));
  const next = kin.find((other) => other > name) ?? kin[0];
  return [
    [
      pages.slice(0, taught),
      [...pages.slice(taught, taught + 1), ...(next ? pagesOf(join(folder, next), 'pages') : [])],
    ],
  ];
}

/** Teaching takes most of a fit's time. Where `WRAPPERS` names a folder, its results are kept there for the next. */
export function taughtOn(samples: readonly Labelled[]): Wrapper {
  const name = createHash('sha1')
    .update(samples.map(({ file }) => file).join())
    .digest('hex');
  const kept = process.env.WRAPPERS && join(process.env.WRAPPERS, `${name}.json`);
  if (kept && existsSync(kept)) return parseWrapper(readFileSync(kept, 'utf8'));
  const many = (field: string) => samples.some(({ values }) => values[field]?.length > 1);
  const examplesOf = ({ values }: Labelled) =>
    Object.fromEntries(
      Object.entries(values).map(([field, texts]) => [field, many(field) ? texts : (texts[0] ?? null)]),
    );
  const wrapper = learn(samples.map((page) => ({ content: readFileSync(page.file), examples: examplesOf(page) })));
  if (kept) writeFileSync(kept, serializeWrapper(wrapper));
  return wrapper;
}

/** What `casesOf` makes of every split of every site in the folders. */
export function casesIn<Case>(
  folders: readonly string[],
  casesOf: (site: string, wrapper: Wrapper, unseen: readonly Labelled[]) => Case[],
  acrossSites = false,
): Case[] {
  const sites = folders.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((site) => ({ folder, site })),
  );
  return sites.flatMap(({ folder, site }) =>
    splitsOf(folder, site, acrossSites).flatMap(([samples, unseen]) => {
      try {
        return casesOf(site, taughtOn(samples), unseen);
      } catch (error) {
        console.error(`${site}: ${(error as Error).message}`);
        return [];
      }
    }),
  );
}
