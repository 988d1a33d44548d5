export type PipelineErrorCode =
  /** Not one page could be read. The message has the reason for the first. */
  | 'no-pages'
  /** Pages were read, but no table could be made of them. */
  | 'no-tables'
  /** The page has no search form, or `--form` marks none. */
  | 'no-form'
  /** The site lacks the two finished runs to compare. Scrape it again. */
  | 'no-runs'
  /** The examples cannot be read, or name none of the pages. */
  | 'invalid-examples'
  /** A mark is on no page of the table, or in no record of its list. Mark it again. */
  | 'invalid-mark'
  /** No page of the table is in doubt. */
  | 'nothing-to-repair'
  /** No start address can be read, or there is only a log-in behind it. */
  | 'bad-seed'
  /** Every known page gave something else, such as a log-in. Try later or with a new log-in; or see `--accept-all`. */
  | 'junk'
  /** The site stopped answering. Run the same command later, and it goes on. */
  | 'site-down';

/** A use case as a whole has failed. One bad page among good ones is a result or a warning, never this. */
export class PipelineError extends Error {
  override readonly name = 'PipelineError';
  readonly code: PipelineErrorCode;
  /** The option that is at fault, or is the way out. */
  readonly option: string | undefined;

  constructor(code: PipelineErrorCode, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option;
  }
}

/** What a use case warns of while it goes on. It also passes on the codes of the other packages. */
export type NoticeCode =
  /** Known pages could not be read, so their rows are `stale`. The message has the cause. */
  | 'unread-pages'
  /** Pages that had a row no longer fit their table, so their rows are `stale`. Teach one, or give `--relearn`. */
  | 'unfit-pages'
  /** No name resolves here, so only the proxy knows whether a host that you did not name is public. */
  | 'unchecked-address'
  /** A field's values, taken together, are unlike its samples. Check them, and repair or teach it. */
  | 'shifted'
  /** A wrapper no longer fits its pages. Scrape with `--repair`. */
  | 'needs-repair'
  /** A repair was tried and failed. Teach the table with examples. */
  | 'not-repaired'
  /** A repair found that the pages no longer have some fields. Retire or teach them. */
  | 'fields-gone'
  /** The pages have a field again that a repair found gone. It is empty until the next `--repair`. */
  | 'fields-back'
  /** No two pages share a template, so each gives only its title and body. Ask for fields by name. */
  | 'lone-pages'
  /** A script seems to fill the pages in. Give `--render`. */
  | 'empty-shell'
  /** A list has "Load more", or a pager with no links. Give `--render`. */
  | 'scripted-pager'
  /** A page counts more records than its table has. Give `--render`, or the further pages' addresses. */
  | 'stated-total'
  /** The pages of an API or a feed overlap, so records that two of them gave are one row each. */
  | 'merged-records'
  /** An example names none of the pages, or several. Give more of its path. */
  | 'unused-examples'
  /** Fields that a schema lets a page lack are guesses, or were found on no page. */
  | 'incidental-fields'
  /** No page is about one such thing, so the rows are the items of lists. */
  | 'rows-of-lists'
  /** A table that was taught on pages of another kind stays beside the one that was asked for. */
  | 'table-kept'
  /** New examples have taken the place of something that the table was taught. */
  | 'marks-replaced'
  /** An example has another shape than its field, which becomes a list or stops being one. */
  | 'field-reshaped';

/** What a use case says of a page in its result, besides what the wrapper says. */
export type PageCode =
  /** No other page has its template, and it has no text to give. Give more of its kind, or examples. */
  | 'lone-page'
  /** You marked the page as not being of the table. */
  | 'excluded-page'
  /** You put the page in this table, whose rules find little on it. Teach its values. */
  | 'moved-page'
  /** The rules do not give what was marked on this page. Repair the table, or relearn it. */
  | 'against-mark'
  /** The file is not there. */
  | 'missing-file'
  /** The file cannot be read. Check its permissions. */
  | 'unreadable-file'
  /** It killed a worker or caused a fault in Ternary. Give Node more memory, or report it. */
  | 'page-failed';
