// What Ternary's own packages and apps share. It is no part of the public API, and may change in any release.
export type { Answer, Verdict } from './answers.js';
export type { Backlog, BacklogEntry } from './backlog.js';
export type { Draft, PageState, PublishedRecord } from './draft.js';
export type { PageHistory, PageKind, PastRecord } from './history.js';
export type { HostGate } from './hosts.js';
export type { StoredJob } from './jobs.js';
export type { NewMarks } from './marks.js';
export type { NewMiss } from './misses.js';
export type { PageKey, UnreadPage } from './pages.js';
export type { RowEntry, StoredRow, Verdict as RowVerdict } from './row-log.js';
export type { Run } from './run.js';
export type { RunRequest } from './runs.js';
export type { NewPage } from './save-page.js';
export type { NewRecord } from './save-record.js';
export type { NewTable } from './tables.js';
export { MAX_AGE_MS } from './taken-over.js';
export type { TaskBoard } from './task-board.js';
export type { Delivery, StoredWatch } from './watch-log.js';
