export { archivedPages } from './archive.js';
export type { Arrival, Arrivals, ArrivedMiss, Progress, SourcedPage } from './arrival.js';
export type { SchemaData, SchemaResult } from './asking/record-types.js';
export { type SchemaSource, schemaOf } from './asking/schema.js';
export { parseSchema } from './asking/schema-file.js';
export { type Change, type Diff, type DiffOptions, diff } from './changes/diff.js';
export { comparisonAsTable } from './compare/as-table.js';
export { type CompareOptions, type Comparison, compare, type Offer, type Product } from './compare/compare.js';
export { judgePair, matchTables, type RowPair } from './compare/match-rows.js';
export { PipelineError, type PipelineErrorCode } from './errors.js';
export type { ExamplesFile, PageExamples } from './examples/entry.js';
export { type LabelOptions, type TeacherOptions, teacherOf, withExamples } from './examples/label.js';
export { type ParseExamplesOptions, parseExamples } from './examples/parse.js';
export { extractBySchema, type SchemaOptions } from './extract-by-schema.js';
export { type ExtractPagesOptions, extractPages } from './extract-pages.js';
export type { Extraction } from './extractor.js';
export { type Learnt, type LearnWrapperOptions, learnWrapper } from './learn-wrapper.js';
export { type ScrapedSite, type SiteOptions, type SiteTable, scrapeSite } from './operations/scrape-site.js';
export type { PageFile } from './page-file.js';
export type { Shortfall } from './partial/partial.js';
export type { Mending } from './placement/mend.js';
export type { LearningOptions, Teacher } from './placement/tabulate.js';
export { type Account, collect, type ReadOptions } from './reading.js';
export { removeSite } from './remove-site.js';
export { type RepairWrapperOptions, repairWrapper } from './repair-wrapper.js';
export { pruneHistory, type RowHistory, type RowName, rowHistory } from './rows/history.js';
export type { Pool } from './running/page-task.js';
export { type PoolOptions, WorkerPool } from './running/worker-pool.js';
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
export { type Control, type Source, savedPages } from './source.js';
export { type SiteStatus, siteStatus, type TableStatus } from './status.js';
export { applyWrapper, type ChangeOptions, type WrapperChange } from './upkeep/apply-wrapper.js';
export type { ChangedRows } from './upkeep/changed-rows.js';
export { type FieldHealth, fieldHistory, type RunHealth } from './upkeep/field-history.js';
export type { Marked, MarkKey } from './upkeep/keep-marks.js';
export { proposeRepair, type RepairProposal } from './upkeep/propose-repair.js';
export { type RepairedTable, repairTable, type TableRepair } from './upkeep/repair-table.js';
export { type KeptMark, type TaughtPage, taughtPages } from './upkeep/taught.js';
export { type Draft, type Mark, teachExamples, teachTable } from './upkeep/teach-table.js';
export type { Message, RowEvent, SiteEvent, WatchEvent } from './watch/message.js';
export { type RunWatchesOptions, runWatches, type WatchRun } from './watch/run.js';
export {
  addWatch,
  feedOf,
  listWatches,
  messagesOf,
  type NewWatch,
  pauseWatch,
  removeWatch,
  type SentMessage,
  testWatch,
  type Watch,
} from './watch/watches.js';
export { fetchOnePage, type WebOptions, type WebSource, webPages } from './web.js';
