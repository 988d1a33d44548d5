// Everything that a worker can be asked to do. A task takes JSON and a `Context`, and gives JSON.

import * as files from './export.js';
import * as expressions from './expressions.js';
import * as given from './given-pages.js';
import * as jobs from './jobs.js';
import * as pages from './pages.js';
import * as scrape from './scrape.js';
import * as search from './search.js';
import * as sites from './sites.js';
import * as upkeep from './upkeep.js';

type Tasks = typeof expressions &
  typeof files &
  typeof given &
  typeof jobs &
  typeof pages &
  Pick<typeof scrape, 'scrapeNow'> &
  typeof search &
  typeof sites &
  typeof upkeep;

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export const TASKS: Tasks = {
  ...expressions,
  ...files,
  ...given,
  ...jobs,
  ...pages,
  scrapeNow: scrape.scrapeNow,
  ...search,
  ...sites,
  ...upkeep,
};
