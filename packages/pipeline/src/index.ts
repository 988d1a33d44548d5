export type { Arrival, Arrivals, Progress, SourcedPage } from './arrival.js';
export { type Change, type Diff, type DiffOptions, diff } from './diff.js';
export { PipelineError, type PipelineErrorCode } from './error.js';
export { type ExtractOptions, extractPages } from './extract-pages.js';
export type { Extraction } from './extractor.js';
export { type Learnt, type LearnWrapperOptions, learnWrapper } from './learn-wrapper.js';
export { isEmptyShell } from './outline.js';
export type { PageFile } from './page-file.js';
export type { Placed } from './placement/placer.js';
export { type PlacementRunner, type PlacementTask, placementWorker } from './placement/runner.js';
export type { Teacher } from './placement/tabulate.js';
export { type Account, collect, type ReadOptions } from './reading.js';
export { type RepairWrapperOptions, repairWrapper } from './repair-wrapper.js';
export type { Pool } from './running/chore.js';
export { obeyPool } from './running/obey.js';
export { WorkerPool } from './running/worker-pool.js';
export {
  type Placement,
  type Receipt,
  reopenScrape,
  type Scrape,
  type ScrapeOptions,
  scrape,
  type Table,
  type TableReport,
} from './scrape.js';
export { openIndex } from './search.js';
export { type Source, savedPages } from './source.js';
export { type SiteStatus, siteStatus, type TableStatus } from './status.js';
export { type PageToken, viewsOf } from './token-views.js';
export { applyWrapper } from './upkeep/apply-wrapper.js';
export { type FieldHealth, fieldHistory, type RunHealth } from './upkeep/field-history.js';
export { proposeRepair, type RepairProposal } from './upkeep/propose-repair.js';
export { type Draft, type Mark, teachTable } from './upkeep/teach-table.js';
export { fetchOnePage, type WebOptions, type WebSource, webPages } from './web.js';
