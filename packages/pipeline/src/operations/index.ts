import type { z } from 'zod';
import * as files from './export.js';
import * as expressions from './expressions.js';
import * as given from './given-pages.js';
import { cancelJob, editFields, getJob, listJobs, saveWrapper, scrape } from './jobs.js';
import * as pages from './pages.js';
import { scrapeNow } from './scrape.js';
import * as search from './search.js';
import { checkDatabase, getDiff, getSite, listSites, removeSite } from './sites.js';
import * as tables from './tables.js';
import * as upkeep from './upkeep.js';

/** Every use case that a server, an agent or a worker can ask for. */
export const OPERATIONS = {
  ...{ ...files, ...expressions, ...given, ...pages, ...search, ...tables, ...upkeep },
  ...{ cancelJob, editFields, getJob, listJobs, saveWrapper, scrape, scrapeNow },
  ...{ checkDatabase, getDiff, getSite, listSites, removeSite },
};

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]['input']>;
export type OutputOf<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]['output']>;
