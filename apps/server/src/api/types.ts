// What the API takes and gives. The studio is written against these, and the zod schemas are checked against them.
// `T` below stands for `/api/sites/{site}/tables/{table}`, with the site's id and the table's name.
import type {
  FieldHealth,
  Mark,
  Progress,
  RepairProposal as Proposal,
  RunHealth,
  SiteStatus,
  TableStatus,
} from '@ternary/pipeline';
import type { SearchResult } from '@ternary/search';
import type { Data, Examples, Explanation, FieldRepair, Place, Result, Wrapper } from '@ternary/wrapper';

export type { Data, FieldRepair, Mark, Place, Result, Wrapper };

/** Every error, as `application/problem+json` (RFC 9457). `detail` is a sentence for the user. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
}

export interface Notice {
  readonly code: string;
  readonly message: string;
  readonly source?: string;
  readonly field?: string;
}

/** `GET /api/health`, which needs no token. `POST /api/session` with `{token}` sets a cookie that stands for the token. */
export interface Health {
  readonly status: 'ok';
  readonly version: string;
  readonly allowsRendering: boolean;
}

/** A page in a request: its `content`, or else a `url` to fetch it from. With both, links are resolved against `url`. */
export interface GivenPage {
  readonly content?: string;
  readonly url?: string;
  /** Names it in results and warnings. It is only a name, and never read as a path. */
  readonly source?: string;
  readonly examples?: Examples;
}

/** `POST /api/jobs`, with either `url` or `site`. */
export interface ScrapeRequest {
  readonly url?: string;
  /** Scrape this site again, with the options of its last job unless others are given. */
  readonly site?: number;
  /** With `site`: fetch nothing, and make tables of the pages that are stored. */
  readonly offline?: boolean;
  readonly maxPages?: number;
  readonly delayMs?: number;
  readonly depth?: number;
  readonly stayUnderPath?: boolean;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly render?: boolean;
  readonly repair?: boolean;
  readonly relearn?: boolean;
  readonly restart?: boolean;
}

export type JobProgress = Progress;

/**
 * `GET /api/jobs` gives `{jobs}`, the latest first; `GET /api/jobs/{id}` and `POST /api/jobs/{id}/cancel` give one.
 * `GET /api/jobs/{id}/events` sends it as a server-sent event named `job` on each change, and ends when it has ended.
 */
export interface Job {
  readonly id: number;
  /** `apply` saves a wrapper as a table's next version, and extracts the table's pages again. */
  readonly kind: 'scrape' | 'apply';
  readonly site: number;
  readonly address: string;
  readonly state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  readonly createdAt: string;
  readonly endedAt: string | null;
  readonly progress: JobProgress | null;
  readonly warnings: readonly Notice[];
  readonly error: Notice | null;
}

/** The counts are those of the latest run. */
export type TableSummary = Pick<
  TableStatus,
  'name' | 'version' | 'origin' | 'pages' | 'drifted' | 'changed' | 'needsRepair'
>;

/** `GET /api/sites` gives `{sites}`, the one with the latest run first; `GET /api/sites/{site}` gives one. */
export interface Site extends Omit<SiteStatus, 'tables'> {
  readonly id: number;
  /** Whether the server can scrape it again. */
  readonly isOnWeb: boolean;
  readonly tables: readonly TableSummary[];
}

export interface FieldShape {
  readonly name: string;
  /** `values` is a list of texts, `records` a list of objects with `fields`, and `group` one such object. */
  readonly type: 'value' | 'values' | 'records' | 'group';
  readonly fields?: readonly FieldShape[];
}

/** `GET T`. */
export interface Table extends TableSummary {
  readonly fields: readonly FieldShape[];
}

export interface PageRecord extends Result {
  readonly page: number;
}

/**
 * `GET T/records?offset=&limit=&status=`. The table `unmatched` has the pages that fit no other, with their warnings.
 * `GET T/export?format=csv|xlsx|parquet|json|jsonl&typed=&join=` is a download, and so is `/api/sites/{site}/export`.
 */
export interface Records {
  readonly records: readonly PageRecord[];
  readonly offset: number;
  readonly total: number;
}

/** `GET T/versions` gives `{versions}`, the latest first. `GET T/wrapper?version=` is a wrapper file. */
export interface Version {
  readonly version: number;
  readonly origin: TableSummary['origin'];
  readonly run: number;
  readonly createdAt: string;
  readonly fields: readonly FieldShape[];
}

/** A change to a table fails with 409 unless this is still its latest version. */
interface BasedOn {
  readonly basedOn?: number;
}

/** `PUT T/wrapper` gives the `Job` that applies it. */
export interface WrapperChange extends BasedOn {
  readonly wrapper: Wrapper;
  /** Default: `given`. */
  readonly origin?: 'given' | 'taught' | 'repaired';
}

/** `PATCH T/fields` gives the `Job` that applies it. A nested field is named `reviews.stars`. */
export interface FieldChange extends BasedOn {
  readonly rename?: Readonly<Record<string, string>>;
  readonly drop?: readonly string[];
  /** Only these stay, in this order. */
  readonly keep?: readonly string[];
}

/** `GET /api/sites/{site}/pages/{page}`. `GET /api/pages?id=` finds `{site, page, table}` for a search hit's `id`. */
export interface PageView {
  readonly page: number;
  readonly source: string;
  readonly title: string;
  readonly fetchedAt: string;
  /** Null for an unmatched page. */
  readonly table: string | null;
  /** Its neighbours in the table. */
  readonly previous: number | null;
  readonly next: number | null;
  readonly result: Result;
  readonly places: readonly Place[];
  /**
   * The page's content as plain markup with no script, style, address or form. Each element has its token's number in
   * `data-at`, and each text is a `span` with `data-at` and `data-text`. A link is an `a` with `data-href`; an image is
   * an empty `span` with `data-src` and `data-alt`; an element that the page hides has `data-hidden`, and one of XML
   * has its name in `data-name`.
   */
  readonly html: string;
}

/** `POST T/teach`, with every mark made since the table's latest version. Nothing is saved. */
export interface Lesson {
  readonly marks: readonly Mark[];
  /** The page whose `places` are wanted. Default: that of the last mark. */
  readonly page?: number;
}

export interface Draft {
  readonly wrapper: Wrapper;
  readonly basedOn: number;
  readonly fields: readonly FieldShape[];
  readonly warnings: readonly Notice[];
  /** What it extracts from the pages with marks and from some others, beside what is stored. */
  readonly preview: readonly (PageRecord & { readonly before: Data })[];
  readonly places: readonly Place[];
}

/** `GET T/health` gives `{runs}` of these, the oldest first. */
export type { FieldHealth, RunHealth };

/** `POST T/repair`. Nothing is saved: `PUT T/wrapper` accepts it. */
export interface RepairProposal extends Proposal {
  readonly basedOn: number;
}

/** An expression that jumps from landmark to landmark, starting at one end. The last landmark is the mark. */
export interface Chain {
  readonly from: 'start' | 'end';
  readonly landmarks: readonly string[];
}

type FieldExplanation = Explanation['fields'][number];

export type Rule = FieldExplanation['rules'][number] & {
  /** For each of its `expressions`; null for one that is no chain. */
  readonly chains: Readonly<Record<string, Chain | null>>;
};

/** `GET T/rules?field=&page=`. Without `page`, they are tried on the table's first. */
export interface FieldRules extends Omit<FieldExplanation, 'rules'> {
  readonly page: number | null;
  readonly rules: readonly Rule[];
}

/** `GET T/tree`: the ternary tree of some of the table's pages. */
export type Tree = NonNullable<Explanation['template']> & { readonly pages: number };

/**
 * `GET /api/search?q=&limit=&offset=&sort=&ranking=&site=&table=&facet=a&facet=b&explain=&feedback=`. A hit's `tags`
 * are `site` and `table`, and its highlights are `[start, end]` in its title and snippet.
 */
export type Search = SearchResult;
