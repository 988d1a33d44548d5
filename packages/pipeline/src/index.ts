export type { Arrival, Arrivals, Miss, Progress, SourcedPage } from './arrival.js';
export { PipelineError, type PipelineErrorCode } from './error.js';
export { type Extraction, type ExtractOptions, extractPages } from './extract-pages.js';
export { type SearchOptions, searchSeeds } from './forms.js';
export { type Learnt, type LearnWrapperOptions, learnWrapper } from './learn-wrapper.js';
export { type RepairWrapperOptions, repairWrapper } from './repair-wrapper.js';
export { type Placement, type Scrape, type ScrapeOptions, scrape, type Table } from './scrape.js';
export { type PageToken, viewsOf } from './token-views.js';
export { crawlPages, fetchOnePage } from './web.js';
