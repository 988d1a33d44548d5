import type { LabelledPage, LabelledSite } from '@ternary/evaluation';
import { examplesFor, matchKeys, pagesIn, textOf } from '@ternary/pipeline/internal';
import type { Page } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { readExamples } from '../input/examples.js';
import type { Location } from '../input/locations.js';
import { readLocal } from '../input/read-pages.js';
import { about, count } from '../terminal/messages.js';
import { labelsFileOf, type SiteFolder } from './find-sites.js';
import { type LabelledFile, parseTruth } from './truth.js';

export interface LabelFlags extends LimitFlags {
  labels?: string;
  baseUrl?: string;
}

async function readPage(location: Location, flags: LimitFlags): Promise<Page> {
  const arrival = await readLocal(location, flags.maxPageSize);
  if (arrival.type !== 'page') throw new CliError('failed', about(location.source, arrival.message));
  return { url: location.url, ...arrival.page };
}

async function fromTruth(
  path: string,
  folder: string,
  flags: LabelFlags,
): Promise<Omit<LabelledSite, 'name'> | undefined> {
  if (!/\.json$/i.test(path)) return undefined;
  const { content } = await readPage({ kind: 'file', source: path }, flags);
  const truth = parseTruth(textOf(content as Uint8Array), path, folder);
  const address = addresser([folder], flags.baseUrl);
  const read = async (files: readonly LabelledFile[]) => {
    const pages: LabelledPage[] = [];
    for (const { source, labels } of files) {
      pages.push({ ...(await readPage(address({ kind: 'file', source }), flags)), labels });
    }
    return pages;
  };
  return truth && { pages: await read(truth.pages), redesigned: truth.redesigned && (await read(truth.redesigned)) };
}

async function fromExamples(path: string, folder: string, flags: LabelFlags): Promise<Omit<LabelledSite, 'name'>> {
  const file = await readExamples(path, flags);
  const address = addresser([folder], flags.baseUrl);
  const saved = pagesIn(folder).map((source) => address({ kind: 'file', source }));
  const faults: string[] = [];
  const matches = matchKeys(file, saved, [], (fault) => faults.push(fault));
  // Scoring the rest would let a check pass on fewer pages than it was written for.
  if (faults.length > 0) {
    const others = faults.length > 1 ? ` (And ${count(faults.length - 1, 'more such line')}.)` : '';
    throw new CliError('failed', faults[0] + others);
  }
  const pages: LabelledPage[] = [];
  for (const [location, entry] of matches) {
    const page = await readPage(address(location), flags);
    pages.push({ ...page, labels: examplesFor(entry, page, pageLimits(flags)) });
  }
  return { pages };
}

export async function readSite({ name, folder }: SiteFolder, flags: LabelFlags): Promise<LabelledSite> {
  const path = flags.labels ?? labelsFileOf(folder);
  return { name, ...((await fromTruth(path, folder, flags)) ?? (await fromExamples(path, folder, flags))) };
}
