// The tables as the queries see them. docs/database.md describes them for users; migrations/ creates them.
// Every value is an integer, a text or bytes, which SQLite and PostgreSQL treat alike. Times are ISO 8601 texts.
import type { Generated, Kysely } from 'kysely';

interface Sites {
  id: Generated<number>;
  /** The seeds, or the absolute path of the folder or archive. */
  address: string;
  key: string;
  /** A digest of what its tables were learnt with, such as examples. */
  recipe: string | null;
  /** The JSON of how it is scraped. */
  spec: string | null;
  /** The JSON of what its pages say of records that are in no table. */
  shortfalls: string | null;
  /** The JSON of how far `rows` has followed its records. */
  rows_basis: string | null;
  /** A digest of what its draft is for, while it has one. Each `draft_` column is its namesake as the draft has it. */
  draft: string | null;
  draft_recipe: string | null;
}

/** `reading`: pages are coming in. `read`: all are in. `finished`: the results were handed over. */
export type Stage = 'reading' | 'read' | 'finished' | 'abandoned';

interface Runs {
  site_id: number;
  /** From 1 within its site. Every `run` column holds one of these. */
  number: number;
  stage: Stage;
  /** A digest of what decides which pages it reads, and one of the same without its restrictions. Empty if not known. */
  settings: string;
  widest: Generated<string>;
  max_pages: number | null;
  /** The JSON of the code and the message of the error that ended its last sitting. */
  failure: string | null;
  /** How many times it has learnt templates. */
  rounds: Generated<number>;
  /** Ends in `host:start:pid` of the process at work on it, its start in milliseconds since 1970. */
  owner: string | null;
  started_at: string;
  finished_at: string | null;
}

interface Pages {
  id: Generated<number>;
  site_id: number;
  /** A digest of its address. It is also a random order that does not depend on the crawl's. */
  key: string;
  /** Orders `page-2` before `page-10`. */
  sort_key: string;
  source: string;
  /** What `key` is the digest of, if not of `source`. */
  identity: string | null;
  url: string | null;
  /** The digest of `url`, if that is not `key`. */
  url_key: string | null;
  content_type: string | null;
  /** Of the body, uncompressed. */
  digest: string;
  size: number;
  etag: string | null;
  last_modified: string | null;
  /** A digest of the headers and the log-in that it was fetched with. */
  visitor: string | null;
  /** When the site last gave or confirmed this body. */
  fetched_at: string;
  seen_run: number;
  /** The table that it was last in. It stays while the page is unmatched, so that a repair finds it. */
  table_id: number | null;
  /** The table that was learnt from it, if any. */
  sample_of: number | null;
  draft_table_id: number | null;
  draft_sample_of: number | null;
  /** 1 once a run has found that the site no longer has it. */
  is_gone: Generated<number>;
}

/** Apart from `pages`, whose rows every run rewrites. */
interface Bodies {
  page_id: number;
  /** Raw deflate. */
  data: Uint8Array;
}

export type FetchColumn =
  'content_type' | 'digest' | 'size' | 'etag' | 'last_modified' | 'visitor' | 'fetched_at' | 'seen_run';

/** A page as its record knows it, from when another body comes in until that is believed and published. */
interface FormerPages extends Pick<Pages, FetchColumn>, Bodies {
  links: Uint8Array | null;
}

export type UrlState = 'queued' | 'done' | 'skipped' | 'failed' | 'unreadable';

/** Every address that a site's latest run has met. */
interface Frontier {
  id: Generated<number>;
  site_id: number;
  key: string;
  url: string;
  state: UrlState;
  reason: string | null;
  message: string | null;
  /** While it is queued: its place in the crawl's order, and the JSON of how the crawl came to it. */
  round: number | null;
  trail: string | null;
  /** Set for a URL that gave a page: a digest of its title and heading. */
  headline: string | null;
  /** 1 for a start address or a sitemap that failed for a passing cause. */
  is_gap: number | null;
  /** The option that would have made it a page. */
  option: string | null;
  /** For a redirect or a duplicate: the address of the page that stands for it. */
  leads_to: string | null;
  redirect: 'permanent' | 'temporary' | null;
  /** 1 if its page was found to have moved there, or to have been replaced by that one. */
  is_vacant: number | null;
}

/** What a site's latest crawl keeps for itself beside its URLs. */
interface CrawlNotes {
  site_id: number;
  key: string;
  value: string;
}

/** One row a page, since a row for each link would cost more than the rest of the crawl. */
interface Links {
  page_id: number;
  /** The JSON of the crawler's `Outline`, as raw deflate. */
  data: Uint8Array;
}

interface Tables {
  id: Generated<number>;
  site_id: number;
  name: string;
  /** The run that learnt it. */
  run: number;
  /** 0 once learning the site again has left it no page. Its records stay, as history. */
  active: number;
  draft_active: Generated<number>;
  /** The JSON of its fields that have shifted from the wrapper's samples. */
  shifts: string | null;
}

export type WrapperOrigin = 'learnt' | 'taught' | 'given' | 'repaired' | 'edited';

interface Wrappers {
  id: Generated<number>;
  table_id: number;
  /** From 1 within its table. */
  version: number;
  origin: WrapperOrigin;
  /** The run that made it. */
  run: number;
  /** The text of a wrapper file, which carries its own format version. */
  text: string;
  /** The JSON of all that people have taught the table. Null if that is as in the version before. */
  marks: string | null;
  created_at: string;
  is_draft: Generated<number>;
  /** Of a repair: the JSON of how the table fared in this run before it. The run's records are replaced. */
  health_before: string | null;
}

/** One version of a page's result. It held from `from_run` up to, but not in, `to_run`. In a draft, both are 0. */
interface Records {
  id: Generated<number>;
  site_id: number;
  page_id: number;
  /** Both null for an unmatched page. */
  table_id: number | null;
  wrapper_id: number | null;
  /** `unmatched` with a table says that the page no longer fits it, and that the values are earlier ones. */
  status: string;
  /** The JSON of its values, and that of its confidence and warnings. */
  data: string;
  doubts: string;
  /** The page's digest and the options that it was extracted with. While these and the wrapper stay, so does the result. */
  basis: string;
  /** The page's language, as it declares it. */
  lang: string | null;
  /** That of its page. Null in a record of format 1. */
  digest: string | null;
  /** The run in which the site last changed it. An edit of the wrapper does not. */
  changed_run: number;
  /** Set if it is kept from an earlier run: when its values were last on the site. */
  last_seen: string | null;
  from_run: number;
  to_run: number | null;
}

/** The blobs of the search index. */
interface SearchBlobs {
  name: string;
  /** 1 if `data` is raw deflate. */
  is_packed: number;
  data: Uint8Array;
}

/** Pages whose records have changed since the search index took them in. A row is written with the record. */
interface SearchBacklog {
  page_id: number;
  site_id: number;
  /** Another number with each change. */
  ticket: number;
}

export type JobState = 'open' | 'done' | 'failed' | 'cancelled';

/** Who is to run a job: any server on the database, or any of its workers. */
export type JobRunner = 'server' | 'workers';

/** A site has one open job at most. PostgreSQL also has the tables of hosts.ts and chunks.ts. */
interface Jobs {
  id: Generated<number>;
  site_id: number;
  kind: string;
  runner: JobRunner;
  state: JobState;
  /** The process that has claimed it, until when, and the JSON of how far it has come. */
  owner: string | null;
  leased_until: string | null;
  progress: string | null;
  /** The JSON of what was asked, and that of what came of it. */
  request: string;
  outcome: string | null;
  created_at: string;
  ended_at: string | null;
}

/** A row of a table, for as long as the site has it and after. */
interface Rows {
  id: Generated<number>;
  site_id: number;
  table_id: number;
  /** The version of the table whose names its values have. */
  wrapper_id: number;
  /** Its page. */
  source: string;
  state: 'present' | 'kept' | 'gone';
  /** The JSON of the values that it was last sure of, and of later ones that are in doubt. */
  sure: string;
  doubted: string | null;
  /** When it was last seen, unless it is present. */
  last_seen: string | null;
}

/** A row's sure values from one run on. */
interface RowVersions {
  id: Generated<number>;
  site_id: number;
  row_id: number;
  wrapper_id: number;
  run: number;
  at: string;
  /** `baseline` is a row of a new table, or one whose values differ because its table was taught. */
  change: 'baseline' | 'added' | 'changed' | 'removed';
  sure: string;
}

/** A person's word on whether two rows are the same thing. The lower id is `one_id`. */
interface Verdicts {
  one_id: number;
  other_id: number;
  is_same: number;
}

interface Watches {
  id: Generated<number>;
  name: string;
  /** The JSON of its sites, schedule, conditions and targets, with their secrets. */
  settings: string;
  /** The JSON of how far it has told of each site. */
  memory: string;
  /** Counts its runs, so that one which has lost its claim cannot end. */
  turn: Generated<number>;
  is_paused: Generated<number>;
  due_at: string;
  ran_at: string | null;
  owner: string | null;
  leased_until: string | null;
}

interface Messages {
  id: Generated<number>;
  watch_id: number;
  /** JSON. */
  body: string;
}

/** The outbox: a message on its way to one target. */
interface Deliveries {
  message_id: number;
  /** Its place among the watch's targets. */
  target: number;
  tries: Generated<number>;
  /** Null once it has arrived. */
  due_at: string | null;
  failure: string | null;
}

export interface Schema {
  rows: Rows;
  row_versions: RowVersions;
  verdicts: Verdicts;
  watches: Watches;
  messages: Messages;
  deliveries: Deliveries;
  jobs: Jobs;
  search_blobs: SearchBlobs;
  search_backlog: SearchBacklog;
  ternary_schema: { version: number };
  sites: Sites;
  runs: Runs;
  pages: Pages;
  bodies: Bodies;
  former_pages: FormerPages;
  frontier: Frontier;
  crawl_notes: CrawlNotes;
  links: Links;
  tables: Tables;
  wrappers: Wrappers;
  records: Records;
}

/** A connection or a transaction. */
export type Db = Kysely<Schema>;

/** One run of one site. */
export interface RunKey {
  readonly siteId: number;
  readonly number: number;
}
