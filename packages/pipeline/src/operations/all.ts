// Every use case that a server, an agent or a worker can ask for.

export {
  compare,
  exportComparison,
  getHistory,
  getRowHistory,
  judgeMatch,
  listShops,
  listVerdicts,
  matchRows,
  pruneHistory,
} from './compare.js';
export * from './export.js';
export * from './expressions.js';
export * from './given-pages.js';
export { acceptRepair, cancelJob, editFields, getJob, listJobs, saveWrapper, scrape } from './jobs.js';
export { excludePages, listMarks, movePages, removeMarks, teach, teachNow } from './marks.js';
export * from './pages.js';
export { readMarkdown } from './read-markdown.js';
export { listRows } from './rows.js';
export { scrapeNow } from './scrape.js';
export * from './search.js';
export { searchTables } from './search-tables.js';
export { checkDatabase, getDiff, getSite, listRuns, listSites, removeSite } from './sites.js';
export * from './tables.js';
export * from './upkeep.js';
export * from './watches.js';
