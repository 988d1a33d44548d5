// What people have taught a table. It is saved with a version of the wrapper, and so is drafted and published with it.
import type { Data, Examples, Page } from '@ternary/wrapper';
import type { Db } from './schema.js';

/** What was said of one page at one time. Without any examples, only that it belongs to the table. */
export interface PageMarks {
  readonly page: number;
  readonly examples: Examples;
  readonly pointers?: Page['pointers'];
  /** The examples file that said it, if one did. */
  readonly file?: string;
  /** The version that was saved with it. Fields are named as they are there. */
  readonly version: number;
  /** The page's digest then; null if it had already lost one of the texts. */
  readonly digest: string | null;
  /** What that version's rules gave for the marked fields. A later change of their values shows against it. */
  readonly ruled: Data;
  /** The page came from outside the table, whose wrapper took it for one of another template. */
  readonly isOdd?: boolean;
  /** The page is not of the table, whatever it looks like. It then has no examples. */
  readonly isExcluded?: boolean;
}

/** Without a `version`, it gets that of the wrapper which it is saved with. */
export type NewMarks = Omit<PageMarks, 'version'> & { readonly version?: number };

export function marksText(marks: readonly NewMarks[], latest: number): string {
  return JSON.stringify(marks.map(({ version = latest, ...rest }) => ({ ...rest, version })));
}

/** All that a table has at one of its versions, the oldest first. */
export async function marksAt(db: Db, table: { readonly id: number; readonly version: number }): Promise<PageMarks[]> {
  const row = await db
    .selectFrom('wrappers')
    .select('marks')
    .where('table_id', '=', table.id)
    .where('version', '<=', table.version)
    .where('marks', 'is not', null)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return JSON.parse(row?.marks ?? '[]');
}
